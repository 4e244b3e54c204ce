import { answers } from "./answers.js";

self.onmessage = ({ data }) => self.postMessage(answers(data));
