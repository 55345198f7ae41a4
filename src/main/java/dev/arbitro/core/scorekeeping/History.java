package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.function.Function;

/**
 * A game's entries, each with who entered it. Those that were undone stay in the list, marked.
 *
 * @param wording says what an entry did
 */
public record History<G extends KeptGame<G>>(GameKind<G> kind, G game, Function<KeptGame.Line, Text> wording) {
    /** So many fit in one message. */
    private static final int LINES_PER_PAGE = 25;

    /** Page 1 has the latest entries. */
    public Reply.Builder page(int page) {
        List<KeptGame.Line> lines = game.lines();
        int pages = (lines.size() + LINES_PER_PAGE - 1) / LINES_PER_PAGE;
        int end = lines.size() - (Math.min(page, pages) - 1) * LINES_PER_PAGE;
        Reply.Builder reply = Reply.titled(kind.words()
                        .say("history.title", game.number(), game.standing().size()))
                .paragraph(lines.subList(Math.max(0, end - LINES_PER_PAGE), end).stream()
                        .map(this::attributed)
                        .toList());
        if (page < pages) {
            reply.note(WORDS.say("history.earlier", kind.line("history " + game.reference() + " page:" + (page + 1))));
        }
        return new BoardButtons<>(kind, game).one(reply, kind.words().say("button.board"), "");
    }

    private Text attributed(KeptGame.Line line) {
        String author = line.logged().userName();
        Text text = author.isEmpty()
                ? wording.apply(line)
                : WORDS.say("history.by", wording.apply(line), PlayerText.name(author));
        return line.undoneBy()
                .map(LogEntry::userName)
                .map(undoer -> WORDS.say(
                        undoer.isEmpty() ? "history.undone" : "history.undone-by", text, PlayerText.name(undoer)))
                .orElse(text);
    }
}
