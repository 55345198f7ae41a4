package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import java.util.List;

/** Puts buttons under a reply about a game. Anyone in the place may press them. */
public record BoardButtons<G extends KeptGame<G>>(GameKind<G> kind, G game) {
    /** The choices of the menu that the path leads to. Any but the first menu has a way back. */
    public Reply.Builder menu(Reply.Builder reply, Step.Menu<?> menu, String path) {
        (game.gap().isPresent() ? menu.entriesOnly() : menu)
                .rows()
                .forEach(row -> reply.actions(row.stream()
                        .map(choice -> new Action(choice.label(), wordOf(choice, menu, path)))
                        .toList()));
        Tap here = Tap.on(game, path);
        if (!here.path().isEmpty()) {
            Tap back = here.along(here.path().substring(0, here.path().length() - 1));
            String word = menu.gathered().isEmpty() ? back.word() : padKey(back, PadKey.Stroke.BACK, menu, path);
            reply.actions(List.of(new Action(WORDS.say("button.back"), word)));
        }
        return withLine(reply);
    }

    /** A row with one button, which leads along the path. */
    public Reply.Builder one(Reply.Builder reply, Text label, String path) {
        return withLine(reply).actions(List.of(to(label, path)));
    }

    Action to(Text label, String path) {
        return new Action(label, Tap.on(game, path).word()).shared();
    }

    private String wordOf(Step.Choice<?> choice, Step.Menu<?> menu, String path) {
        Tap tap = Tap.on(game, path + choice.key());
        if (menu.gathered().isEmpty()) {
            return tap.word();
        }
        return padKey(
                tap, choice.next().get() instanceof Step.Menu ? PadKey.Stroke.ADD : PadKey.Stroke.ENTER, menu, path);
    }

    private String padKey(Tap tap, PadKey.Stroke stroke, Step.Menu<?> pad, String path) {
        return new PadKey(
                        tap,
                        stroke,
                        Tap.on(game, path).path().length() - pad.gathered().orElseThrow())
                .word();
    }

    Reply.Builder withLine(Reply.Builder reply) {
        return reply.commandLine(kind.line(Tap.on(game, "").line())).shared();
    }
}
