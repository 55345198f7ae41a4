package dev.arbitro.core.tournament.format;

import dev.arbitro.core.text.Bundle;

/** The wording that every tournament shares. A format's own extends it. */
public final class TournamentWords {

    public static final Bundle WORDS = Bundle.of(TournamentWords.class, "messages");

    private TournamentWords() {}
}
