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
        menu.rows()
                .forEach(row -> reply.actions(row.stream()
                        .map(choice -> tap(choice.label(), path + choice.key()))
                        .toList()));
        return path.isEmpty()
                ? withLine(reply)
                : one(reply, WORDS.say("button.back"), path.substring(0, path.length() - 1));
    }

    /** A row with one button, which leads along the path. */
    public Reply.Builder one(Reply.Builder reply, Text label, String path) {
        return withLine(reply).actions(List.of(tap(label, path)));
    }

    private Action tap(Text label, String path) {
        return new Action(label, Tap.on(game, path).word());
    }

    private Reply.Builder withLine(Reply.Builder reply) {
        return reply.commandLine(kind.line("show " + game.reference())).shared();
    }
}
