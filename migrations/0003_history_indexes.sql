DROP INDEX "games_stage_created_at_index";--> statement-breakpoint
DROP INDEX "seats_pilot_id_index";--> statement-breakpoint
CREATE INDEX "games_stage_index" ON "games" USING btree ("stage");--> statement-breakpoint
CREATE INDEX "games_id_stage_created_at_index" ON "games" USING btree ("id","stage","created_at");--> statement-breakpoint
CREATE INDEX "seats_pilot_id_game_id_index" ON "seats" USING btree ("pilot_id","game_id");