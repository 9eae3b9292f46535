// What `h` and `patch` of ui/dom.js take and give.

declare namespace Dom {
  type Child = Node | string | number | false | null | undefined | readonly Child[];

  type SvgTag = "svg" | "use" | "g" | "path" | "circle" | "ellipse" | "line" | "text";

  /** The element that a selector such as "a.button" makes. */
  type ElementOf<Selector> = Selector extends `${infer Tag}.${string}`
    ? ElementOf<Tag>
    : Selector extends SvgTag
      ? SVGElementTagNameMap[Selector]
      : Selector extends keyof HTMLElementTagNameMap
        ? HTMLElementTagNameMap[Selector]
        : HTMLElement;

  type Handlers<Made> = {
    [Name in keyof GlobalEventHandlersEventMap as `on${Name}`]?:
      | ((event: GlobalEventHandlersEventMap[Name] & { currentTarget: Made }) => unknown)
      | false
      | null;
  };

  type Classes = readonly (string | false | null | undefined)[];
  type Style = Record<string, string | number>;
  type Value = string | number | boolean | null | undefined;

  type Attributes<Made = HTMLElement> = Handlers<Made> & {
    class?: Classes;
    style?: Style;
    [name: string]: Value | Classes | Style | ((event: never) => unknown);
  };
}
