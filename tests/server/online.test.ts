import { useServer } from "./server";
import "./suites/all";

useServer();
