package dev.arbitro.game.standings;

import dev.arbitro.core.Request;
import dev.arbitro.core.Setting;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.log.Reach;
import java.util.function.Consumer;

/**
 * The scores that a reader may see.
 *
 * @param money how far the leagues for money reach; the others cover the whole chat
 */
record Scores(GameLog log, Reach money) {

    static Scores seenBy(Request request) {
        Request.Caller caller = request.requireCaller();
        Reach chosen = request.settings().find(Setting.MONEY).orElse(Reach.CHANNEL);
        return new Scores(caller.log(), caller.place().room().isEmpty() ? Reach.SERVER : chosen);
    }

    boolean mayHideSome(League league) {
        return league.isForMoney() && money == Reach.CHANNEL;
    }

    void forEach(League league, Period period, Consumer<FinalScore> action) {
        log.forEachScore(league.id(), period, league.isForMoney() ? money : Reach.SERVER, action);
    }
}
