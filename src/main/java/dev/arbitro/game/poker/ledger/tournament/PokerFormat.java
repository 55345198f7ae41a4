package dev.arbitro.game.poker.ledger.tournament;

import static dev.arbitro.game.poker.ledger.tournament.FieldWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.scorekeeping.GameKind;
import dev.arbitro.core.scorekeeping.LinkedGames;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.tournament.format.Competition;
import dev.arbitro.core.tournament.format.Format;
import dev.arbitro.core.tournament.format.Tournament;
import dev.arbitro.core.tournament.format.Verb;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.money.debts.PaidButton;
import java.util.List;
import java.util.Optional;

/** Poker's side of {@code /tournament}. */
public record PokerFormat(GameKind<Ledger> games) implements Format<Ledger> {

    @Override
    public String id() {
        return "poker";
    }

    @Override
    public Bundle words() {
        return WORDS;
    }

    @Override
    public String example() {
        return "start poker Anna Bruno Carla Dario buyin:20";
    }

    @Override
    public List<Verb> verbs() {
        return List.of(FieldVerb.values());
    }

    @Override
    public Vocabulary vocabulary() {
        return FieldWords.VOCABULARY;
    }

    @Override
    public boolean isAskedFor(Input start) {
        return FieldOpening.namesPoker(start);
    }

    @Override
    public Fields opening(Input start, Request request) {
        return new FieldOpening(start, request).read();
    }

    @Override
    public Competition read(Tournament tournament, LinkedGames linked) {
        return new PokerContest(new Field(tournament), games, linked);
    }

    @Override
    public Optional<String> lineOf(String change) {
        return PaidButton.read(change).map(button -> games.line(button.word()));
    }
}
