import { View } from "../../ui/view.js";

export class WythoffView extends View {}
