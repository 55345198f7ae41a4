package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.odds.Deal;
import dev.arbitro.game.poker.rules.odds.Street;
import dev.arbitro.game.poker.rules.odds.StreetOdds;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Answers "how unlucky was that?" for a hand with a whole board. */
record StreetsReply(StreetOdds streets, PlayerNames players) {
    /** With the heading and the turning point, they fill a chat's ten lines. */
    private static final int BRIEF_PLAYERS = 4;

    Reply.Builder begin(boolean inFull) {
        Deal deal = streets.deal();
        Text title = players.sentence(title());
        List<Text> lines = new ArrayList<>(List.of(WORDS.say("streets.heading")));
        (inFull ? deal.players() : contenders(deal.players())).forEach(player -> lines.add(line(player)));
        streets.turningPoint()
                .map(street -> WORDS.say("streets.turned." + Ids.of(street), CardNames.of(street.dealt(deal.board()))))
                .ifPresent(lines::add);
        Reply.Builder reply = Reply.titled(title)
                .paragraph(lines)
                .picture(players.picture(
                        WORDS.say("streets.alt", title),
                        language -> new StreetsPicture(streets, players, language).png()));
        if (inFull) {
            for (Street street : List.of(Street.FLOP, Street.TURN)) {
                Equities then = Equities.exact(deal.players(), streets.on(street));
                reply.paragraph(new LeadLines(street.of(deal), then, players).lines());
            }
        }
        return reply;
    }

    private Text title() {
        List<Player> winners = streets.favourites(Street.RIVER);
        boolean takesAll = streets.chance(winners.get(0), Street.RIVER).wins() > 0;
        Text result = players.say(WORDS, takesAll ? "streets.wins" : "streets.most", winners);
        if (streets.worstUpset().isPresent()) {
            Player loser = streets.worstUpset().get().player();
            Street street = streets.worstUpset().get().street();
            Text equity = StreetsPicture.equity(streets, loser, street);
            Text upset = players.say(WORDS, "streets.upset", loser, equity, WORDS.say("street.on." + Ids.of(street)));
            return Text.join("; ", List.of(result, upset));
        }
        return takesAll && streets.turningPoint().isEmpty() ? WORDS.say("streets.held", result) : result;
    }

    /** Those who came nearest to the pot, in seat order. */
    private List<Player> contenders(List<Player> all) {
        List<Player> nearest = all.stream()
                .sorted(Comparator.comparingDouble(this::peak).reversed())
                .limit(BRIEF_PLAYERS)
                .toList();
        return all.stream().filter(nearest::contains).toList();
    }

    private double peak(Player player) {
        return Street.ALL.stream()
                .mapToDouble(street -> streets.equity(player, street))
                .max()
                .orElseThrow();
    }

    private Text line(Player player) {
        List<Text> equities = Street.ALL.stream()
                .map(street -> StreetsPicture.equity(streets, player, street))
                .toList();
        return Text.join(" ", List.of(players.withCards(player), Text.join(" → ", equities)));
    }
}
