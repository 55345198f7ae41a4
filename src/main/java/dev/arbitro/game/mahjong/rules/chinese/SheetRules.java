package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.Wind;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A family's rules for a whole game. */
public interface SheetRules {

    Rules rules();

    /** The players as East, South, West and North in a round's first hand, which is also the order of its dealers. */
    List<Integer> chairs(Wind round);

    /** What the caller of a false win pays each other player. */
    int falseWinPrice();

    /** Moves the game on after a win, a draw or a false win, whose payments are made. */
    Sheet next(Sheet sheet, Play play);

    /** What each player takes from a finished game to the standings. */
    List<Double> results(Sheet sheet);

    /** Who pays all of a win, if one player does so for the others. */
    default OptionalInt solePayer(Play.Won won) {
        return OptionalInt.empty();
    }

    default int dealer(Sheet sheet) {
        return chairs(sheet.round()).get(sheet.handOfRound() - 1);
    }

    default Wind seat(Sheet sheet, int player) {
        int chair = chairs(sheet.round()).indexOf(player);
        return Wind.ALL.get(Math.floorMod(chair - (sheet.handOfRound() - 1), Sheet.PLAYERS));
    }

    default Sheet after(Sheet sheet, Play play) {
        Sheet paid = sheet.plus(changes(play));
        if (play instanceof Play.End) {
            return paid.ended();
        }
        return play instanceof Play.Penalty ? paid : next(paid, play);
    }

    /** What each player gains or loses by a play. */
    default List<Integer> changes(Play play) {
        return IntStream.range(0, Sheet.PLAYERS)
                .mapToObj(player -> change(play, player))
                .toList();
    }

    private int change(Play play, int player) {
        if (play instanceof Play.Won won) {
            return change(won, player);
        }
        if (play instanceof Play.FalseWin call) {
            int each = call.toEach().orElse(falseWinPrice());
            return player == call.caller() ? -3 * each : each;
        }
        return play instanceof Play.Penalty penalty && penalty.player() == player ? -penalty.points() : 0;
    }

    private int change(Play.Won won, int player) {
        Payment payment = rules().payment(won.points(), won.discarder().isEmpty());
        if (player == won.winner()) {
            return payment.total();
        }
        OptionalInt payer = solePayer(won);
        if (payer.isPresent()) {
            return payer.getAsInt() == player ? -payment.total() : 0;
        }
        return won.discarder().equals(OptionalInt.of(player)) ? -payment.discarder() : -payment.others();
    }
}
