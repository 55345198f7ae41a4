package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.parsing.TableCommand;
import dev.arbitro.game.poker.parsing.TableQuery;
import dev.arbitro.game.poker.rules.odds.Chance;
import dev.arbitro.game.poker.rules.odds.CurrentLead;
import dev.arbitro.game.poker.rules.odds.Deal;
import dev.arbitro.game.poker.rules.odds.Odds;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.Percent;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each player's chances and, after the flop or the turn, the outs. */
final class OddsRuling implements Ruling {
    private final TableQuery table;
    private final Deal deal;
    private final Request request;
    private final PlayerNames players;
    private @Nullable Odds counted;

    OddsRuling(TableQuery table, Deal deal, Request request) {
        this.table = table;
        this.deal = deal;
        this.request = request;
        this.players = new PlayerNames(request);
    }

    /** Counted when first needed, so that trying out a repair counts nothing. */
    private Odds odds() {
        if (counted == null) {
            counted = Odds.of(deal);
        }
        return counted;
    }

    @Override
    public Reply reply() {
        Text title = title();
        Reply.Builder reply = Reply.titled(title)
                .paragraph(deal.players().stream().map(this::line).toList())
                .picture(
                        WORDS.say("odds.alt", title),
                        language -> new OddsPicture(deal, odds(), players, language).png());
        if (!deal.board().isEmpty() && deal.cardsToCome() > 0) {
            reply.paragraph(currentLead());
        }
        reply.note(
                deal.cardsToCome() == 0
                        ? WORDS.say("odds.complete", CardNames.of(deal.board()))
                        : WORDS.say("odds.counted", odds().boards()));
        if (!deal.dead().isEmpty()) {
            reply.note(WORDS.say("odds.dead", CardNames.of(deal.dead())));
        }
        table.assumptions().forEach(reply::note);
        table.commandLine(TableCommand.ODDS, request).ifPresent(reply::commandLine);
        return reply.build();
    }

    private Text title() {
        List<Player> favourites = deal.players().stream()
                .filter(player -> odds().isFavourite(chance(player)))
                .toList();
        Player first = favourites.get(0);
        if (favourites.size() > 1) {
            return WORDS.say(
                    "odds.level", Text.and(favourites.stream().map(players::of).toList()), equity(first));
        }
        boolean certain = chance(first).wins() == odds().boards();
        return WORDS.say(
                certain ? "odds.certain" : "odds.favourite",
                players.of(first),
                CardNames.of(first.cards()),
                equity(first));
    }

    private Text line(Player player) {
        Chance chance = chance(player);
        Text outcomes = WORDS.say(
                "odds.outcomes",
                Percent.of(chance.wins(), odds().boards()),
                Percent.of(chance.ties(), odds().boards()));
        return WORDS.say("odds.player", players.of(player), CardNames.of(player.cards()), equity(player), outcomes);
    }

    /** Who leads on the board as it lies, and which next cards would change that. */
    private List<Text> currentLead() {
        CurrentLead currentLead = CurrentLead.of(deal);
        List<ShownHand> leaders = currentLead.leaders();
        Text board = CardNames.of(deal.board());
        Text hand =
                new HandNames(deal.rules().ranking()).inSentence(leaders.get(0).high());
        List<Text> lines = new ArrayList<>();
        lines.add(
                deal.rules().variant().hasLow()
                        ? WORDS.say("odds.now.split", board, players.of(leaders), leaders.size())
                        : WORDS.say("odds.now", board, players.of(leaders), leaders.size(), hand));
        currentLead.trailing().forEach(outs -> lines.add(outs(outs)));
        return lines;
    }

    private Text outs(CurrentLead.Outs outs) {
        Text name = players.of(outs.player());
        Text ahead = outs.ahead().isEmpty()
                ? WORDS.say(chance(outs.player()).shares() == 0 ? "outs.dead" : "outs.none", name)
                : WORDS.say("outs.ahead", name, outs.ahead().size(), CardNames.of(outs.ahead()));
        return outs.level().isEmpty() ? ahead : WORDS.say("outs.level", ahead, CardNames.of(outs.level()));
    }

    private Text equity(Player player) {
        return Percent.of(chance(player).shares(), odds().allShares());
    }

    private Chance chance(Player player) {
        return odds().chances().get(deal.players().indexOf(player));
    }

    @Override
    public void writeFields(Json json) {
        json.field("game", Ids.of(deal.rules().variant()))
                .field("boards", odds().boards())
                .object("players", () -> deal.players().forEach(player -> write(json, player)));
    }

    private void write(Json json, Player player) {
        Chance chance = chance(player);
        json.object(
                player.name(),
                () -> json.field("wins", chance.wins())
                        .field("ties", chance.ties())
                        .field("equity", odds().equity(chance)));
    }
}
