package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.odds.Deal;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.List;
import java.util.stream.Stream;

/** The odds of a hand with cards to come. */
record ChancesReply(Deal deal, Equities equities, PlayerNames players) {

    /** The equities, the leader and four players' outs fill a chat's ten lines. */
    private static final int BRIEF_LEAD_LINES = 5;

    Reply.Builder begin(boolean inFull) {
        Text title = equities.title(players);
        Picture picture = players.picture(
                WORDS.say("odds.alt", title),
                language -> new OddsPicture(equities, players, language).ofHands(deal.board()));
        Reply.Builder reply = Reply.titled(title).picture(picture);
        List<Text> lead = deal.board().isEmpty() ? List.of() : new LeadLines(deal, equities, players).lines();
        List<Text> each = deal.players().stream()
                .map(player -> inFull
                        ? equities.inFull(player, players.withCards(player))
                        : Text.join(" ", List.of(players.withCards(player), equities.of(player))))
                .toList();
        if (inFull) {
            long boards = equities.counted().odds().boards();
            return reply.paragraph(each).paragraph(lead).note(WORDS.say("odds.counted", boards));
        }
        return reply.paragraph(
                Stream.concat(Stream.of(Text.join(" · ", each)), lead.stream().limit(BRIEF_LEAD_LINES))
                        .toList());
    }
}
