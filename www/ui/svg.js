// Turns an SVG of the page into a file that looks the same without the page's styles.

const NAMESPACE = "http://www.w3.org/2000/svg";
const MARGIN = 10;
const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap", "opacity"];
const TYPE = ["font-size", "font-weight", "text-anchor"];

/** @param {SVGSVGElement} svg @param {string} title @param {string} background */
export function standaloneSvg(svg, title, background) {
  for (const element of svg.querySelectorAll("*"))
    for (const animation of element.getAnimations()) animation.finish();
  return svgFile(svg.viewBox.baseVal, title, background, [...svg.children].flatMap(copy));
}

/**
 * @param {{ x: number, y: number, width: number, height: number }} box
 * @param {string} title @param {string} background @param {Element[]} shapes
 */
export function svgFile(box, title, background, shapes) {
  const [x, y] = [box.x - MARGIN, box.y - MARGIN];
  const [width, height] = [box.width + 2 * MARGIN, box.height + 2 * MARGIN];
  const viewBox = `${x} ${y} ${width} ${height}`;
  const file = create("svg", {
    viewBox,
    width,
    height,
    "font-family": "Helvetica, Arial, sans-serif",
  });
  const name = Object.assign(create("title", {}), { textContent: title });
  file.append(name, create("rect", { x, y, width, height, fill: background }), ...shapes);
  return new XMLSerializer().serializeToString(file);
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function create(tag, attributes) {
  const element = document.createElementNS(NAMESPACE, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** Uses only what drawing programs and slide editors understand. @param {Element} source @returns {Element[]} */
function copy(source) {
  const style = getComputedStyle(source);
  const [tag, isText] = [source.localName, source.localName === "text"];
  if (style.fill === "rgba(0, 0, 0, 0)") return [];
  const styled = (tag === "g" ? [] : isText ? [...PAINT, ...TYPE] : PAINT).map((name) => [
    name,
    style.getPropertyValue(name).replaceAll("px", ""),
  ]);
  const geometry = [...source.attributes]
    .filter(({ name }) => !/^(class|style|pathLength|data-.*)$/.test(name))
    .map(({ name, value }) => [name, value]);
  const attributes = Object.fromEntries([...geometry, ...styled]);
  if (tag === "g" && style.transform !== "none") attributes.transform = style.transform;
  if (source.hasAttribute("pathLength")) delete attributes["stroke-dasharray"];
  if (!isText) {
    const element = create(tag, attributes);
    element.append(...[...source.children].flatMap(copy));
    return [element];
  }
  if (style.dominantBaseline === "central") attributes.dy = "0.35em";
  // A halo is a second text beneath, since few programs know `paint-order`.
  const layers =
    style.stroke === "none" ? [attributes] : [attributes, { ...attributes, stroke: "none" }];
  return layers.map((layer) =>
    Object.assign(create(tag, layer), { textContent: source.textContent }),
  );
}
