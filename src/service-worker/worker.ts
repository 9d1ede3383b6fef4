import "./notifications";
import "./shell";
