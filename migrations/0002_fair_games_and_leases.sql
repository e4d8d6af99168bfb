CREATE TABLE "processes" (
	"id" text PRIMARY KEY NOT NULL,
	"renewed_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "room_claims" (
	"room_id" text PRIMARY KEY NOT NULL,
	"process_id" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "beyond_limit" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "moves" ADD COLUMN "dropped" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "no_show" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "grace_spent" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "room_claims" ADD CONSTRAINT "room_claims_process_id_processes_id_fk" FOREIGN KEY ("process_id") REFERENCES "public"."processes"("id") ON DELETE cascade ON UPDATE no action;