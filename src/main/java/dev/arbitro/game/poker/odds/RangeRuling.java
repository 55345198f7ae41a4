package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Workload;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.DealLine;
import dev.arbitro.game.poker.reading.Details;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.DealQuery;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.odds.RangeDeal;
import dev.arbitro.game.poker.rules.odds.RangeOdds;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.List;
import java.util.Optional;

/** Each player's chances, where some hold a range. Nothing is counted before a reply or JSON is asked for. */
final class RangeRuling implements Ruling {
    private final DealQuery table;
    private final RangeDeal deal;
    private final Request request;

    RangeRuling(DealQuery table, Request request) {
        this.table = table;
        this.request = request;
        deal = table.rangeDeal();
    }

    @Override
    public Workload workload() {
        return RangeOdds.isQuick(deal) ? Workload.HEAVY : Workload.SLOW;
    }

    @Override
    public Reply reply() {
        Optional<String> line = line();
        boolean inFull = Details.areShown(table, request) || line.isEmpty();
        RangeOdds counted = RangeOdds.of(deal);
        Reply.Builder reply = new RangeReply(new RangeTable(table, request), counted).begin(inFull);
        table.price()
                .map(CallLines::new)
                .ifPresent(call -> reply.paragraph(
                                call.of(table, counted.odds(), new PlayerNames(request, table.players())))
                        .note(call.assumption()));
        if (inFull && !deal.dead().isEmpty()) {
            reply.note(WORDS.say("odds.dead", CardNames.of(deal.dead())));
        }
        if (table.isGameAssumed() && !Range.isPlayedIn(CardCommand.ODDS.usualGame(request))) {
            reply.note(WORDS.say("range.assumed.holdem"));
        }
        table.assumptions().forEach(reply::note);
        line.ifPresent(text -> reply.commandLine(text).actions(List.of(Details.button(table))));
        return reply.build();
    }

    @Override
    public Reply preview() {
        if (workload() != Workload.SLOW) {
            return reply();
        }
        RangeTable ranges = new RangeTable(table, request);
        Reply.Builder reply = Reply.titled(WORDS.say(
                        "range.uncounted",
                        Text.and(ranges.players().stream().map(ranges::size).toList())))
                .paragraph(WORDS.say("range.uncounted.why"));
        line().ifPresent(reply::commandLine);
        return reply.build();
    }

    private Optional<String> line() {
        return DealLine.of(table, CardCommand.ODDS, request, false).map(text -> "/odds " + text);
    }

    @Override
    public void writeFields(Json json) {
        RangeOdds counted = RangeOdds.of(deal);
        json.field("game", Ids.of(deal.rules().variant())).field("exact", counted.isExact());
        counted.margin().ifPresent(margin -> json.field("margin", margin));
        List<Player> players = table.stillIn();
        json.field("boards", counted.odds().boards())
                .object(
                        "players",
                        () -> players.forEach(player -> json.object(
                                player.name(),
                                () -> OddsRuling.write(
                                        json,
                                        table,
                                        counted.odds(),
                                        counted.odds().chances().get(players.indexOf(player))))));
        table.price().ifPresent(price -> new CallLines(price).write(json));
    }
}
