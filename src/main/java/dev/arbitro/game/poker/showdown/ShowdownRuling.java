package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.parsing.GameOptions;
import dev.arbitro.game.poker.parsing.TableCommand;
import dev.arbitro.game.poker.parsing.TableQuery;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Pot;
import dev.arbitro.game.poker.rules.showdown.Settlement;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.CardJson;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.List;
import java.util.Optional;

/** A showdown, with its settlement if chips were typed. */
record ShowdownRuling(TableQuery table, Showdown showdown, Optional<Settlement> settlement, Request request)
        implements Ruling {
    @Override
    public Reply reply() {
        PlayerNames players = new PlayerNames(request);
        HandNames hands = new HandNames(showdown.rules().ranking());
        Reasons reasons = new Reasons(showdown, hands, players);
        List<Pot> pots = settlement.map(Settlement::pots).orElse(List.of());
        // The two differ only if somebody shows a hand without having put in a chip.
        Contest main = pots.isEmpty() ? showdown.contest() : pots.get(0).contest();
        Text title = new Headline(hands, players).of(main, pots.stream().skip(1).toList());

        List<Showdown> otherDecks = table.isDeckGuessed() ? OtherDecks.of(showdown) : List.of();
        Reply.Builder reply = Reply.titled(
                        otherDecks.isEmpty()
                                ? title
                                : WORDS.say(
                                        "title.if-deck",
                                        showdown.rules().deck().lowest().value(),
                                        title))
                .paragraph(otherDecks.stream()
                        .map(other -> WORDS.say(
                                "showdown.other-deck",
                                other.rules().deck().lowest().value(),
                                new Headline(hands, players).of(other.contest(), List.of())))
                        .toList())
                .paragraph(reasons.of(main))
                .paragraph(showdown.contest().bestFirst().stream()
                        .map(shown -> line(shown, hands))
                        .toList())
                .picture(
                        WORDS.say("showdown.alt", title),
                        language -> new ShowdownPicture(showdown, main, this::payout, players, language).png());
        settlement.ifPresent(chips -> reply.paragraph(new PotLines(showdown, chips, reasons, players).lines()));
        table.assumptions().forEach(reply::note);
        table.commandLine(TableCommand.SHOWDOWN, request)
                .ifPresent(line -> reply.commandLine(line)
                        .actions(otherDecks.stream()
                                .map(other -> GameOptions.idOf(other.rules().deck()))
                                .map(lowest -> new Action(WORDS.say("button.deck", lowest), "lowest:" + lowest))
                                .toList()));
        return reply.build();
    }

    private Text line(ShownHand shown, HandNames hands) {
        Text high = WORDS.say(
                "showdown.hand",
                new PlayerNames(request).of(shown),
                CardNames.of(shown.high().cards()),
                hands.name(shown.high()));
        return shown.low()
                .map(low -> WORDS.say("showdown.low", high, CardNames.of(low)))
                .orElse(high);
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
            CardJson.write(json, shown.high());
            shown.low().ifPresent(low -> CardJson.write(json, "low", low.cards()));
        });
    }

    private static List<String> names(List<ShownHand> shown) {
        return shown.stream().map(entrant -> entrant.player().name()).toList();
    }
}
