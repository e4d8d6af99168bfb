// These share one server, since creating the embedded database takes longer than all of them together.
import "./accounts";
import "./clocks";
import "./friendly";
import "./http";
import "./lobby";
import "./moderation";
import "./ranked";
import "./security";
import "./secrets";
import "./sector";
import "./trust";
