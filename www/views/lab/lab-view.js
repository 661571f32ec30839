import { View } from "../../ui/view.js";

export class LabView extends View {}
