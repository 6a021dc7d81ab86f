// The text editor, which is CodeMirror.
import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";

import type { Assistance } from "./assistance";
import type { Finding } from "./tools";

/** Only colours; the reader alone decides what a line means. */
const colouring = StreamLanguage.define({
    languageData: { commentTokens: { line: ";" } },
    token(stream) {
        if (stream.sol() && stream.match(/\s*[;#].*/)) return "comment";
        if (stream.sol() && stream.match(/\s*\[[^\]]*\]?/)) return "heading";
        if (stream.sol() && stream.match(/[^=|]+=/)) return "propertyName";
        if (stream.match(/ (;|# ).*/)) return "comment";
        stream.next();
        return null;
    },
});

const colours = HighlightStyle.define([
    { tag: tags.comment, color: "var(--muted)" },
    { tag: tags.heading, color: "var(--gold)", fontWeight: "600" },
    { tag: tags.propertyName, color: "var(--cyan)" },
]);

const fromOutside = Annotation.define<boolean>();

const COMMON: Extension = [
    lineNumbers(),
    lintGutter(),
    history(),
    highlightActiveLine(),
    colouring,
    syntaxHighlighting(colours),
    keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
    EditorView.lineWrapping,
    EditorView.theme({}, { dark: true }),
];

export interface EditorEvents {
    typed(text: string): void;
    moved(state: EditorState): void;
}

export class Editor {
    private readonly view: EditorView;
    private readonly states = new Map<string, EditorState>(); // so that each file keeps its own Undo
    private path = "";

    constructor(
        parent: HTMLElement,
        private readonly events: EditorEvents,
    ) {
        this.view = new EditorView({ parent });
    }

    private follow(update: ViewUpdate): void {
        if (update.docChanged && !update.transactions.some((transaction) => transaction.annotation(fromOutside)))
            this.events.typed(update.state.doc.toString());
        if (update.docChanged || update.selectionSet) this.events.moved(update.state);
    }

    /** For the file that is open, it changes only the part that differs, as a step of Undo. */
    open(path: string, text: string, assistance: Assistance): void {
        if (path !== this.path) {
            this.states.set(this.path, this.view.state);
            this.path = path;
            this.view.setState(
                this.states.get(path) ??
                    EditorState.create({
                        doc: text,
                        extensions: [
                            COMMON,
                            autocompletion({
                                override: [assistance.complete],
                                icons: false,
                                activateOnCompletion: ({ type }) => type === "key",
                            }),
                            EditorView.contentAttributes.of({
                                "aria-label": `Text of ${path}`,
                                "aria-describedby": "key-help",
                            }),
                            EditorView.updateListener.of((update) => this.follow(update)),
                        ],
                    }),
            );
        }
        const old = this.view.state.doc.toString();
        let [start, end] = [0, 0];
        while (start < old.length && old[start] === text[start]) start++;
        while (end < Math.min(old.length, text.length) - start && old.at(-1 - end) === text.at(-1 - end)) end++;
        if (old === text) return;
        this.view.dispatch({
            changes: { from: start, to: old.length - end, insert: text.slice(start, text.length - end) },
            annotations: [fromOutside.of(true), isolateHistory.of("full")],
            effects: EditorView.scrollIntoView(start, { y: "nearest" }),
        });
    }

    private lineAt(number: number): { from: number; to: number } {
        const { doc } = this.view.state;
        return doc.line(Math.min(Math.max(number, 1), doc.lines));
    }

    mark(findings: Finding[]): void {
        const diagnostics = findings.map(({ line, cause, isNote }): Diagnostic => {
            const { from, to } = this.lineAt(line);
            return { from, to, message: cause, severity: isNote ? "warning" : "error" };
        });
        this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
    }

    goTo(line: number): void {
        this.view.dispatch({ selection: { anchor: this.lineAt(line).to }, scrollIntoView: true });
        this.view.focus();
    }
}
