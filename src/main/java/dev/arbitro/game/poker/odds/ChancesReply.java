package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.odds.Chance;
import dev.arbitro.game.poker.rules.odds.Deal;
import dev.arbitro.game.poker.rules.odds.Odds;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.Percent;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.List;
import java.util.stream.Stream;

/** The odds of a hand with cards to come. */
final class ChancesReply {
    /** The equities, the leader and four players' outs fill a chat's ten lines. */
    private static final int BRIEF_LEAD_LINES = 5;

    private final Deal deal;
    private final Odds odds;
    private final PlayerNames players;

    ChancesReply(Deal deal, Odds odds, PlayerNames players) {
        this.deal = deal;
        this.odds = odds;
        this.players = players;
    }

    Reply.Builder begin(boolean inFull) {
        Text title = players.sentence(title());
        Reply.Builder reply = Reply.titled(title)
                .picture(players.picture(
                        WORDS.say("odds.alt", title),
                        language -> new OddsPicture(deal, odds, players, language).png()));
        List<Text> lead = deal.board().isEmpty() ? List.of() : new LeadLines(deal, odds, players).lines();
        if (inFull) {
            return reply.paragraph(deal.players().stream().map(this::line).toList())
                    .paragraph(lead)
                    .note(WORDS.say("odds.counted", odds.boards()));
        }
        return reply.paragraph(
                Stream.concat(Stream.of(equities()), lead.stream().limit(BRIEF_LEAD_LINES))
                        .toList());
    }

    private Text title() {
        List<Player> favourites = deal.players().stream()
                .filter(player -> odds.isFavourite(chance(player)))
                .toList();
        Player first = favourites.get(0);
        boolean isCertain = chance(first).wins() == odds.boards();
        return players.say(WORDS, isCertain ? "odds.certain" : "odds.favourite", favourites, equity(first));
    }

    private Text equities() {
        return Text.join(
                " · ",
                deal.players().stream()
                        .map(player -> Text.join(" ", List.of(players.withCards(player), equity(player))))
                        .toList());
    }

    private Text line(Player player) {
        Chance chance = chance(player);
        Text outcomes = WORDS.say(
                "odds.outcomes", Percent.of(chance.wins(), odds.boards()), Percent.of(chance.ties(), odds.boards()));
        return WORDS.say("odds.player", players.withCards(player), equity(player), outcomes);
    }

    private Text equity(Player player) {
        return Percent.of(chance(player).shares(), odds.allShares());
    }

    private Chance chance(Player player) {
        return odds.chances().get(deal.players().indexOf(player));
    }
}
