package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.Mend;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Confirms the last row of a game's log. A mend, or the undo of one, shows the scores before and after. */
record Confirmation<G extends KeptGame<G>>(GameKind<G> kind, G game) {
    private static final int MAX_LISTED = 6;

    GameRuling<G> ruling() {
        return GameRuling.of(kind, game, this::reply);
    }

    private Reply reply(Board board) {
        if (!game.endsInUndo() && !Mend.isIn(game.lastLogged())) {
            return board.confirm();
        }
        G before = game.asOf(game.log().size() - 1);
        return (game.endsInUndo() ? before : game)
                .timeline()
                .latestMend()
                .map(mend -> mended(mend, before, board))
                .orElseGet(board::confirm);
    }

    private Reply mended(Mend mend, G before, Board board) {
        Board old = kind.board(before);
        boolean adds = game.endsInUndo() ? mend.kind().removes() : mend.kind().adds();
        boolean removes = game.endsInUndo() ? mend.kind().adds() : mend.kind().removes();
        Supplier<Text> gone = () -> old.wording(before.standing().get(mend.number() - 1));
        Text title = WORDS.say(
                adds ? (removes ? "mend.edited" : "mend.inserted") : "mend.deleted",
                mend.number(),
                adds ? board.wording(game.standing().get(mend.number() - 1)) : gone.get());
        Reply shown = board.show();
        List<Text> was = Stream.concat(
                        adds && removes ? Stream.of(gone.get().struck()) : Stream.empty(), old.summary().stream())
                .toList();
        List<Text> later = laterChanges(before, old, board);
        Stream<Reply.Section> comparison = Stream.of(
                        new Reply.Section(Optional.of(WORDS.say("mend.before")), was),
                        new Reply.Section(Optional.of(WORDS.say("mend.after")), List.copyOf(board.summary())),
                        new Reply.Section(Optional.of(WORDS.say("mend.later")), later))
                .limit(later.isEmpty() ? 2 : 3);
        Stream<Reply.Section> rest =
                shown.sections().stream().filter(section -> section.heading().isPresent());
        return new Reply(
                game.endsInUndo() ? WORDS.say("mend.undone", title) : title,
                Stream.concat(comparison, rest).toList(),
                shown.notes(),
                shown.picture(),
                shown.commandLine(),
                shown.actions(),
                shown.file());
    }

    /** The entries that were played again, and came to other figures. */
    private List<Text> laterChanges(G before, Board old, Board board) {
        Map<Integer, Line> earlier = before.standing().stream().collect(Collectors.toMap(Line::row, line -> line));
        List<Text> changes = new ArrayList<>();
        for (Line line : game.standing()) {
            Line was = earlier.get(line.row());
            if (was != null && !was.text().equals(line.text())) {
                List<Text> then = old.figures(was);
                List<Text> now = board.figures(line);
                if (!plain(then).equals(plain(now))) {
                    changes.add(WORDS.say(
                            "mend.later.line", line.number(), only(then, now).struck(), only(now, then)));
                }
            }
        }
        return changes.size() <= MAX_LISTED
                ? changes
                : Stream.concat(
                                changes.stream().limit(MAX_LISTED),
                                Stream.of(WORDS.say("mend.later.more", changes.size() - MAX_LISTED)))
                        .toList();
    }

    /** Those of the figures that the others lack. */
    private static Text only(List<Text> figures, List<Text> others) {
        List<String> common = plain(others);
        List<Text> own = figures.stream()
                .filter(figure -> !common.contains(figure.plain(Language.EN)))
                .toList();
        return own.isEmpty() ? Text.of("–") : Text.join(" · ", own);
    }

    private static List<String> plain(List<Text> texts) {
        return texts.stream().map(text -> text.plain(Language.EN)).toList();
    }
}
