CREATE TABLE "daily_results" (
	"day" text NOT NULL,
	"game" text NOT NULL,
	"pilot_id" text NOT NULL,
	"score" integer NOT NULL,
	"result" json NOT NULL,
	"posted_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "daily_results_pilot_id_day_game_pk" PRIMARY KEY("pilot_id","day","game")
);
--> statement-breakpoint
ALTER TABLE "daily_results" ADD CONSTRAINT "daily_results_pilot_id_pilots_id_fk" FOREIGN KEY ("pilot_id") REFERENCES "public"."pilots"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "daily_results_day_game_score_index" ON "daily_results" USING btree ("day","game","score");--> statement-breakpoint
CREATE INDEX "games_finished_index" ON "games" USING btree ("ended_at") WHERE "games"."stage" = 'finished';