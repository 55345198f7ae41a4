package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.Mend;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.scorekeeping.reading.mending.Correction;
import dev.arbitro.core.scorekeeping.reading.mending.MendOrder;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Finds the entry that loose words are about, and offers its mend. Nothing changes until a button is pressed. */
record Offers<G extends KeptGame<G>>(Recorder<G> recorder, Keeper<G> keeper) {
    /** How far back a correction looks for an entry that it can be about. */
    private static final int MAX_LOOKED_BACK = 25;

    /** Asks even where no entry fits. A reply is about the entry that its message confirmed. */
    Refusal to(G game, Correction correction) {
        List<Line> suspects = correction
                .place()
                .map(place -> at(place, game))
                .or(() -> confirmed(game))
                .orElseGet(() -> recent(game));
        Supplier<List<Fix>> asNew = () -> asNew(game, correction);
        return (keeper.isAfterthought(correction.right()) && correction.place().isEmpty()
                        ? toAfterthought(game, correction)
                        : among(suspects, game, correction))
                .map(offer -> offer.withRepairs(asNew))
                .orElseGet(() -> refusal(CommonError.AMBIGUOUS, game, "mend.unclear")
                        .withRepairs(asNew)
                        .withRepair(() -> Fix.choice(WORDS.say("button.history"), "history " + game.reference())));
    }

    /** For words that add to an entry, and say whose it is. */
    Optional<Refusal> toAfterthought(G game, Correction correction) {
        return confirmed(game)
                .flatMap(lines -> among(lines, game, correction))
                .or(() -> among(recent(game), game, correction));
    }

    /**
     * Whether a reply with no word of correction may still be one, because entries have followed its board. A reply to an
     * opening or to a finished game is one only where it says that entry anew.
     */
    boolean isLate(G game, Tap board, Input reply) {
        return board.seen() < game.log().size()
                && confirmed(game).stream()
                        .anyMatch(lines -> lines.stream()
                                .allMatch(line -> (game.isOpen() && line.number() > 1)
                                        || !keeper.restated(game, line, Correction.of(reply))
                                                .isEmpty()));
    }

    private Optional<Refusal> among(List<Line> suspects, G game, Correction correction) {
        for (Line line : suspects) {
            List<String> entries = correction.removes() ? List.of("") : keeper.restated(game, line, correction);
            if (entries.isEmpty() && correction.mayBeNew() && confirmed(game).equals(Optional.of(suspects))) {
                entries = line.number() > 1 ? List.of(correction.right().text()) : entries;
            }
            if (!entries.isEmpty()) {
                Entries.Gap gap =
                        new Entries.Gap(correction.removes() ? Mend.Kind.DELETE : Mend.Kind.EDIT, line.number());
                List<Fix> choices = correction.removes()
                        ? List.of(Fix.choice(WORDS.say("button.delete"), lineOf(game, gap, "")))
                        : entries.stream()
                                .flatMap(entry -> choicesFor(game, gap, entry))
                                .toList();
                Text wording = recorder.kind().board(game).wording(line);
                String key = "mend.offer." + Ids.of(gap.kind());
                return Optional.of(refusal(CommonError.AMBIGUOUS, game, key, line.number(), wording)
                                .withRepairs(() -> choices))
                        .filter(unused -> !choices.isEmpty());
            }
        }
        return Optional.empty();
    }

    /** Where the restated entry raises a question of its own, the answers to that are offered. */
    private Stream<Fix> choicesFor(G game, Entries.Gap gap, String entry) {
        try {
            keeper.enter(game.draft(gap), Input.of(entry));
            return Stream.of(choice(game, gap, entry));
        } catch (RefusalException refused) {
            return within(refused.refusal(), text -> lineOf(game, gap, text)).repairs().get().stream()
                    .filter(fix -> fix.label().isPresent() && refused.refusal().code() == CommonError.AMBIGUOUS);
        }
    }

    private List<Fix> asNew(G game, Correction correction) {
        return correction.mayBeNew() && !keeper.onlyReads(correction.right())
                ? List.of(Fix.choice(
                        WORDS.say("button.new-entry"),
                        correction.right().text() + recorder.finder().referenceTo(game)))
                : List.of();
    }

    private List<Line> at(Correction.Place place, G game) {
        return (place.isHand() ? keeper.hands(game) : game.standing())
                .stream().skip(place.number() - 1L).limit(1).toList();
    }

    private List<Line> recent(G game) {
        return Stream.iterate(
                        Optional.of(game.latestLine()),
                        Optional::isPresent,
                        line -> line.orElseThrow().previous())
                .limit(game.standing().isEmpty() ? 0 : MAX_LOOKED_BACK)
                .map(Optional::orElseThrow)
                .toList();
    }

    /** For a reply, the entry that its board confirmed: none if that no longer stands, or an early release did not say. */
    private Optional<List<Line>> confirmed(G game) {
        return recorder.finder()
                .repliedBoard()
                .filter(board -> board.game() == game.number() && board.isFrom(game, recorder.head()))
                .map(board -> board.stamp().isEmpty()
                        ? 0
                        : game.asOf(board.seen()).standing().stream()
                                .mapToInt(Line::row)
                                .max()
                                .orElse(0))
                .map(row -> game.standing().stream()
                        .filter(line -> line.row() == row)
                        .toList());
    }

    /** The repairs of an entry's text, as repairs of the mend: on their own they would add an entry. */
    static Refusal within(Refusal refusal, UnaryOperator<String> mend) {
        Supplier<List<Fix>> repairs = () -> refusal.repairs().get().stream()
                .filter(fix -> !fix.line().startsWith("/"))
                .map(fix -> new Fix(
                        mend.apply(References.withoutGame(Input.of(fix.line())).text()), fix.label()))
                .toList();
        return new Refusal(
                refusal.code(),
                refusal.position(),
                refusal.reason(),
                refusal.advice(),
                repairs,
                List.of(),
                refusal.example(),
                refusal.extras(),
                refusal.fields());
    }

    Fix choice(G game, Entries.Gap gap, String entry) {
        return Fix.choice(WORDS.say("button.mend"), lineOf(game, gap, entry));
    }

    String lineOf(G game, Entries.Gap gap, String entry) {
        return recorder.kind()
                .line((MendOrder.opening(gap.kind(), gap.number()) + entry).strip()
                        + recorder.finder().referenceTo(game));
    }

    Refusal refusal(ErrorCode code, G game, String key, Object... arguments) {
        return Refusal.of(code, 0, WORDS.say(key, arguments))
                .withExample(recorder.kind().line("history " + game.reference()));
    }
}
