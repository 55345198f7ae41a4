package dev.arbitro.game.poker.reading.check;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.showdown.Player;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What must hold of the players whatever the game: their number and their names. */
record SeatCheck(DealParts parts, Faults faults) {

    static String nameOf(Pile seat, int index) {
        return seat.owner().map(Word::text).orElseGet(() -> Player.nameAt(index));
    }

    void run() {
        checkNumber(parts.seats());
        checkNames(parts.seats());
    }

    /** A lone hand wins a showdown, but has no odds. */
    private void checkNumber(List<Pile> seats) {
        int end = parts.input().end();
        CardCommand command = parts.command();
        if (seats.size() > PokerRules.MAX_PLAYERS) {
            int position = seats.get(PokerRules.MAX_PLAYERS).word().position();
            faults.add(CardError.PLAYER_COUNT, position, "player.many", PokerRules.MAX_PLAYERS, seats.size());
        } else if (seats.size() < PokerRules.MIN_PLAYERS) {
            faults.add(Refusal.of(CardError.PLAYER_COUNT, end, WORDS.say("player.few", seats.size()))
                    .withAdvice(WORDS.say("player.how." + Ids.of(command))));
        } else if (parts.showing().size() < (command == CardCommand.ODDS ? 2 : 1)) {
            faults.add(CardError.PLAYER_COUNT, end, "player.folded." + Ids.of(command));
        }
    }

    private void checkNames(List<Pile> seats) {
        Set<String> taken = new HashSet<>();
        for (int index = 0; index < seats.size(); index++) {
            String name = nameOf(seats.get(index), index);
            if (!taken.add(Participant.idOf(name))) {
                Text shown = PlayerText.name(parts.request().displayName(name));
                faults.add(CardError.BAD_PLAYER, seats.get(index).word().position(), "player.twice", shown);
            }
        }
    }
}
