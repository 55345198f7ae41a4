package dev.arbitro.core.tournament.format;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.scorekeeping.GameKind;
import dev.arbitro.core.scorekeeping.LinkedGames;
import dev.arbitro.core.text.Bundle;
import java.util.List;
import java.util.Optional;

/**
 * A game's kind of tournament.
 *
 * @param <G> the ordinary games that it opens, and that count in the standings
 */
public interface Format<G extends KeptGame<G>> {

    /** It is stored, and so never renamed. */
    String id();

    /** Extends {@link TournamentWords}. For each verb it has a subcommand's wording, and {@code said.VERB} if that records. */
    Bundle words();

    /** The text of a {@code start}. */
    String example();

    List<Verb> verbs();

    Vocabulary vocabulary();

    /** Whether a {@code start} asks for this format. */
    default boolean isAskedFor(Input start) {
        return false;
    }

    /** Reads a {@code start} into its entry's fields, which have those of an {@link Order}. */
    Fields opening(Input start, Request request);

    Competition read(Tournament tournament, LinkedGames games);

    GameKind<G> games();

    /** Refuses to take back the entry that opened this game, if play would be lost with it. */
    default void requireUnplayed(G game) {}

    /** The line of another command that a button of its own stands for. */
    default Optional<String> lineOf(String change) {
        return Optional.empty();
    }
}
