package dev.arbitro.game.poker.chop;

import static dev.arbitro.game.poker.chop.ChopWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.money.Balances;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.Chop;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** ICM beside the chip chop. They are worked out only when they are shown, so trying a repair costs nothing. */
record ChopRuling(List<Participant> players, Chop chop, MoneyFormat money, String line) implements Ruling {
    /** So many shares fit in a phone's notification. */
    private static final int MAX_IN_TITLE = 3;

    @Override
    public Reply reply() {
        List<Money> icm = chop.icm();
        List<Money> byChips = chop.byChips();
        List<Integer> seats = IntStream.range(0, players.size())
                .boxed()
                .sorted(Comparator.comparing(chop.stacks()::get, Comparator.reverseOrder()))
                .toList();
        List<Text> shares = seats.stream()
                .limit(MAX_IN_TITLE)
                .map(seat -> Balances.item(players.get(seat), money.of(icm.get(seat))))
                .toList();
        Reply.Builder reply = Reply.titled(
                        WORDS.say(seats.size() > MAX_IN_TITLE ? "title.more" : "title", Text.join(", ", shares)))
                .section(
                        WORDS.say("columns"),
                        seats.stream()
                                .map(seat -> WORDS.say(
                                        "share",
                                        players.get(seat).shown(),
                                        MoneyFormat.PLAIN.of(chop.stacks().get(seat)),
                                        money.of(icm.get(seat)),
                                        money.of(byChips.get(seat))))
                                .toList())
                .note(WORDS.say(
                        "pool",
                        money.of(chop.pool()),
                        Text.join(" + ", chop.prizes().stream().map(money::of).toList())));
        if (Collections.max(byChips).compareTo(chop.prizes().get(0)) > 0) {
            reply.note(WORDS.say("above-first", players.get(seats.get(0)).shown()));
        }
        return Balances.withLine(reply, line);
    }

    @Override
    public void writeFields(Json json) {
        Balances.write(json, "icm", players, chop.icm());
        Balances.write(json, "byChips", players, chop.byChips());
    }
}
