// These share one server, since creating the embedded database takes longer than all of them together.
import "./accounts";
import "./admin";
import "./clocks";
import "./daily";
import "./friendly";
import "./http";
import "./lobby";
import "./moderation";
import "./pruning";
import "./ranked";
import "./released-client";
import "./security";
import "./secrets";
import "./sector";
import "./trust";
