package dev.arbitro.game.poker.money;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.scorekeeping.TypedName;
import java.util.ArrayList;
import java.util.List;

/** The players of a command that keeps nothing, in the order typed. Each is named once. */
public final class PlayerList {
    private final Request request;
    private final List<Participant> players = new ArrayList<>();

    public PlayerList(Request request) {
        this.request = request;
    }

    /** Adds a clause's players and returns how many they are. They are several only with "and" or "each". */
    public int add(Clause clause) {
        clause.requireComplete();
        boolean isEach = clause.has(Keyword.EACH);
        List<Term> names = isEach && !clause.hasComma() ? clause.shortNames() : clause.longNames();
        if (names.size() > 1 && !isEach && !clause.has(Keyword.AND)) {
            throw Clause.noAmount(names.get(0).word()).toException();
        }
        for (Term name : names) {
            Participant player = TypedName.player(name.word(), request);
            if (players.stream().anyMatch(other -> other.id().equals(player.id()))) {
                throw TypedName.twice(name.word(), player).toException();
            }
            players.add(player.distinctFrom(players));
        }
        return names.size();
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
