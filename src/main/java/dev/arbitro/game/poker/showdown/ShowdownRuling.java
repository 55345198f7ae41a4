package dev.arbitro.game.poker.showdown;

import dev.arbitro.core.Json;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.parsing.TableQuery;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Settlement;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.CardJson;
import java.util.List;
import java.util.Optional;

/** A showdown, with its settlement if chips were typed. */
record ShowdownRuling(TableQuery table, Showdown showdown, Optional<Settlement> settlement, Request request)
        implements Ruling {
    @Override
    public Reply reply() {
        return new ShowdownReply(table, showdown, settlement, request).build();
    }

    private long payout(Player player) {
        return settlement.map(chips -> chips.payout(player)).orElse(0L);
    }

    @Override
    public void writeFields(Json json) {
        Contest contest = showdown.contest();
        json.field("game", Ids.of(showdown.rules().variant())).field("winners", names(contest.winners()));
        if (showdown.rules().variant().hasLow()) {
            json.field("lowWinners", names(contest.lowWinners()));
        }
        json.object("players", () -> contest.entrants().forEach(shown -> write(json, shown)));
        if (settlement.isPresent()) {
            json.object(
                    "payouts", () -> showdown.players().forEach(player -> json.field(player.name(), payout(player))));
        }
    }

    private static void write(Json json, ShownHand shown) {
        json.object(shown.player().name(), () -> {
            CardJson.write(json, shown.hand());
            shown.low().ifPresent(low -> CardJson.write(json, "low", low.cards()));
        });
    }

    private static List<String> names(List<ShownHand> shown) {
        return shown.stream().map(entrant -> entrant.player().name()).toList();
    }
}
