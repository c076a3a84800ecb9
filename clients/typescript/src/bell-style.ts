export const STYLE = `
  :host { position: relative; display: inline-block; --accent: var(--semel-accent, #2563eb); }
  :host([hidden]), [hidden] { display: none !important; }
  button { border: 0; background: none; padding: 0; color: inherit; font: inherit; cursor: pointer; }
  .bell { position: relative; display: flex; padding: 0.5em; }
  svg { width: 1.5em; height: 1.5em; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round;
        stroke-linejoin: round; }
  .badge { position: absolute; top: 0; inset-inline-end: 0; box-sizing: border-box; min-width: 1.6em;
           padding: 0 0.4em; border-radius: 1em; background: var(--accent); color: white; font-size: 0.7em;
           font-weight: 600; line-height: 1.6; }
  .panel { position: absolute; top: 100%; inset-inline-end: 0; z-index: 1000; width: min(24em, 90vw);
           max-height: 70vh; overflow-y: auto; border: 1px solid #8884; border-radius: 0.6em; background: Canvas;
           color: CanvasText; box-shadow: 0 0.5em 1.5em #0003; font-size: 0.9em; line-height: 1.4; text-align: start; }
  header { display: flex; justify-content: space-between; padding: 0.8em 1em; }
  .action { color: var(--accent); }
  .older, .status { display: block; margin: 0; padding: 0.8em 1em; }
  ul { margin: 0; padding: 0; list-style: none; }
  .item { display: grid; gap: 0.15em; box-sizing: border-box; width: 100%; padding: 0.7em 1em;
          border-top: 1px solid #8883; color: inherit; text-align: start; text-decoration: none;
          overflow-wrap: anywhere; outline-offset: -2px; }
  .item:hover { background: #8881; }
  .unread .item { box-shadow: inset 3px 0 var(--accent); }
  .unread .title { font-weight: 600; }
  .body { white-space: pre-line; }
  time { font-size: 0.85em; opacity: 0.7; }
`;
