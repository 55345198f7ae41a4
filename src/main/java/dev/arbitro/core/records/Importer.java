package dev.arbitro.core.records;

import dev.arbitro.core.Request;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Characters;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.League;
import dev.arbitro.core.reading.scan.Term;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** One kind of game's part in {@code /import}. */
public interface Importer {

    /** Those that its games count in. Any of their ids names it, and the first is offered. */
    List<League> leagues();

    /** The command that reads its entries. */
    String command();

    int maxPlayers();

    /** Whether a file that only says if it is about money means this one. */
    default boolean isUsual(Settings chat) {
        return true;
    }

    /** Finds one of the options with which its games begin. */
    default Optional<Term> optionAt(Characters text, int start) {
        return Optional.empty();
    }

    default boolean isOption(Term term) {
        return false;
    }

    Scorer scorer(List<Term> options, Request request);

    default boolean isForMoney() {
        return leagues().get(0).isForMoney();
    }

    default String word() {
        return leagues().get(0).id();
    }

    /** It refuses a game that cannot be right. It is called while the store is being written, and so reads no log. */
    @FunctionalInterface
    interface Scorer {
        Scored score(PastGame game, int number);
    }

    /** A finished game: what it counts for, and the text of its one entry. */
    record Scored(List<FinalScore> scores, Supplier<String> entry) {}
}
