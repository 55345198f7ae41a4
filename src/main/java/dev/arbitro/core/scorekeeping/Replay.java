package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.Mend;
import dev.arbitro.core.text.Text;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes the mend that fills a draft's gap, by playing the later entries again. */
record Replay<G extends KeptGame<G>>(GameKind<G> kind, G draft) {
    private static final String DAY = "day";

    /** With the one entry that goes into the gap, or none. */
    Mend with(List<String> added) {
        Entries.Gap gap = draft.gap().orElseThrow();
        G game = draft.whole();
        List<Line> all = game.standing();
        List<String> entries = new ArrayList<>(added);
        G before = added.isEmpty()
                ? draft
                : alone(Stream.concat(draft.standing().stream().map(Line::text), added.stream()));
        Function<Line, String> replayer = kind.replayer(before);
        for (Line later : all.subList(gap.number() - (gap.kind().removes() ? 0 : 1), all.size())) {
            entries.add(again(later, replayer, game));
        }
        if (gap.number() == 1) {
            entries.set(0, opening(entries, all.get(0)));
        }
        return new Mend(gap.kind(), gap.number(), entries);
    }

    /** Moves a game to another day. Nothing is played again. */
    static Mend onDay(KeptGame<?> game, LocalDate day) {
        return new Mend(
                Mend.Kind.EDIT,
                1,
                game.standing().stream()
                        .map(line -> line.number() == 1 || !dayOf(line.text()).isEmpty()
                                ? Fields.with(line.text(), DAY, List.of(day.toString()))
                                : line.text())
                        .toList());
    }

    /** The entry as it comes out now, in its new place. */
    private String again(Line line, Function<Line, String> replayer, G game) {
        try {
            return replayer.apply(line);
        } catch (RefusalException misfit) {
            throw refusal(WORDS.say(
                            "mend.misfit", line.number(), kind.board(game).wording(line)))
                    .withAdvice(misfit.refusal().reason())
                    .toException();
        }
    }

    /** Whichever entry comes first keeps the game's day. */
    private String opening(List<String> entries, Line old) {
        if (entries.isEmpty()) {
            throw refusal(WORDS.say("mend.only-entry"))
                    .withExample(kind.line("cancel " + draft.reference()))
                    .toException();
        }
        String first = entries.get(0);
        return dayOf(first).isEmpty() ? Fields.with(first, DAY, dayOf(old.text())) : first;
    }

    private static List<String> dayOf(String entry) {
        return Fields.read(entry).strings(DAY);
    }

    /** A game that has only ever had these entries. */
    private G alone(Stream<String> entries) {
        LogEntry first = draft.log().get(0);
        return kind.read(draft.number(), Entries.of(entries.map(first::saying).toList()));
    }

    private Refusal refusal(Text reason) {
        return Refusal.of(CommonError.CONTRADICTION, 0, reason).withExample(kind.line("history " + draft.reference()));
    }
}
