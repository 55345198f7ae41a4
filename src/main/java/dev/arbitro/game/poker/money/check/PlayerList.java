package dev.arbitro.game.poker.money.check;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.game.poker.money.MoneyWords;
import dev.arbitro.game.poker.money.group.Clause;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** The players of a command that keeps nothing, in the order typed. */
public final class PlayerList {

    private final List<Participant> players = new ArrayList<>();

    /** The names of a clause that has both names and something to say of them. They are several only with "and" or "each". */
    public static List<Term> namesIn(Clause clause) {
        if (clause.who().isEmpty()) {
            throw clause.noName().toException();
        }
        if (clause.deeds().isEmpty()) {
            throw clause.noAmount().toException();
        }
        if (clause.who().size() > 1 && !clause.isList()) {
            throw new Clause(clause.word(), clause.who().subList(0, 1), false, List.of())
                    .noAmount()
                    .toException();
        }
        return clause.who();
    }

    /** The player's seat, which is a new one unless they were named before and {@code mayReturn} to it. */
    public int seat(Term name, IntPredicate mayReturn) {
        Participant player = ChatPlayers.usable(name);
        int seat = players.stream().map(Participant::id).toList().indexOf(player.id());
        if (seat < 0) {
            players.add(player.distinctFrom(players));
            return players.size() - 1;
        }
        if (!mayReturn.test(seat)) {
            throw ChatPlayers.twice(name.word(), player).toException();
        }
        return seat;
    }

    /** Adds a player who has no name, as {@code p1}, {@code p2} and so on. */
    public void addUnnamed() {
        String name = "p" + (players.size() + 1);
        players.add(Participant.of(name, name));
    }

    /** Refuses fewer than two, or too many. */
    public List<Participant> require(int max, Input input) {
        if (players.size() < 2 || players.size() > max) {
            throw Refusal.of(
                            ScoreError.PLAYER_COUNT,
                            input.end(),
                            MoneyWords.WORDS.say("players.count", max, players.size()))
                    .toException();
        }
        return List.copyOf(players);
    }
}
