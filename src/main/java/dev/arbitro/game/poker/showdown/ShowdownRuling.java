package dev.arbitro.game.poker.showdown;

import dev.arbitro.core.Json;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.reading.query.DealQuery;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.game.poker.rules.showdown.Settlement;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.CardJson;
import java.util.List;
import java.util.Optional;

/**
 * A showdown, with its settlement if chips were typed.
 *
 * @param boards a showdown for each board, and one in a game that has none
 */
record ShowdownRuling(DealQuery table, List<Showdown> boards, Optional<Settlement> settlement, Request request)
        implements Ruling {
    @Override
    public Reply reply() {
        return new ShowdownReply(table, boards, settlement, request).build();
    }

    @Override
    public void writeFields(Json json) {
        json.field("game", Ids.of(table.rules().variant()));
        write(json, boards.get(0));
        if (boards.size() > 1) {
            json.objects("runs", boards, run -> {
                CardJson.write(json, "board", run.board());
                write(json, run);
            });
        }
        settlement.ifPresent(chips -> {
            json.object(
                    "payouts",
                    () -> table.players()
                            .forEach(player -> json.field(
                                    player.name(), chips.payout(player).decimal())));
            PotWords.write(json, chips.pots());
        });
    }

    private static void write(Json json, Showdown showdown) {
        Optional<Contest> low = showdown.lowHalf();
        json.field("winners", winners(showdown.contest()));
        if (showdown.rules().variant().hasLow()) {
            json.field("lowWinners", low.map(ShowdownRuling::winners).orElse(List.of()));
        }
        json.object("players", () -> showdown.contest().entrants().forEach(shown -> write(json, shown, low)));
    }

    private static void write(Json json, ShownHand shown, Optional<Contest> lowHalf) {
        json.object(shown.player().name(), () -> {
            CardJson.write(json, shown.hand());
            lowHalf.flatMap(low -> low.handOf(shown.player()))
                    .ifPresent(low -> CardJson.write(json, "low", low.hand().cards()));
        });
    }

    private static List<String> winners(Contest contest) {
        return contest.winners().stream().map(winner -> winner.player().name()).toList();
    }
}
