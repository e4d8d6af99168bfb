CREATE TABLE "blocks" (
	"pilot_id" text NOT NULL,
	"blocked_id" text NOT NULL,
	CONSTRAINT "blocks_pilot_id_blocked_id_pk" PRIMARY KEY("pilot_id","blocked_id")
);
--> statement-breakpoint
CREATE TABLE "reports" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "reports_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"pilot_id" text NOT NULL,
	"name" text NOT NULL,
	"line" text,
	"reporter_id" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"closed_at" timestamp (3) with time zone
);
--> statement-breakpoint
DROP INDEX "games_stage_index";--> statement-breakpoint
ALTER TABLE "pilots" ALTER COLUMN "user_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "pilots" ADD COLUMN "name_skeletons" text[];--> statement-breakpoint
ALTER TABLE "pilots" ADD COLUMN "is_silenced" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "pilots" ADD COLUMN "is_banned" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_pilot_id_pilots_id_fk" FOREIGN KEY ("pilot_id") REFERENCES "public"."pilots"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_blocked_id_pilots_id_fk" FOREIGN KEY ("blocked_id") REFERENCES "public"."pilots"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_pilot_id_pilots_id_fk" FOREIGN KEY ("pilot_id") REFERENCES "public"."pilots"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_reporter_id_pilots_id_fk" FOREIGN KEY ("reporter_id") REFERENCES "public"."pilots"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "blocks_blocked_id_index" ON "blocks" USING btree ("blocked_id");--> statement-breakpoint
CREATE INDEX "reports_pilot_id_index" ON "reports" USING btree ("pilot_id");--> statement-breakpoint
CREATE INDEX "reports_reporter_id_index" ON "reports" USING btree ("reporter_id");--> statement-breakpoint
CREATE INDEX "auth_verifications_identifier_index" ON "auth_verifications" USING btree ("identifier");--> statement-breakpoint
CREATE INDEX "auth_verifications_value_index" ON "auth_verifications" USING btree ("value");--> statement-breakpoint
CREATE INDEX "games_stage_created_at_index" ON "games" USING btree ("stage","created_at");--> statement-breakpoint
CREATE INDEX "pilots_name_skeletons_index" ON "pilots" USING gin ("name_skeletons");--> statement-breakpoint
CREATE INDEX "pilots_banned_index" ON "pilots" USING btree ("id") WHERE "pilots"."is_banned";