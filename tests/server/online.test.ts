import { serverForFile } from "./server";
import "./suites/all";

serverForFile();
