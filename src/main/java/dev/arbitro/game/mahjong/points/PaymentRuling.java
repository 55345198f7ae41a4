package dev.arbitro.game.mahjong.points;

import static dev.arbitro.game.mahjong.points.PointsWords.USAGE;
import static dev.arbitro.game.mahjong.points.PointsWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** The hands that make a payment. */
record PaymentRuling(PaymentQuery query, List<PaymentQuery.Match> matches) implements Ruling {
    @Override
    public Reply reply() {
        Reply.Builder reply = Reply.titled(WORDS.say("paid.title", query.typedFigures()))
                .paragraph(matches.stream().map(this::row).toList());
        matches.get(0).price().counters().ifPresent(counters -> reply.note(WORDS.say("points.counters", counters)));
        query.table().choice().assumption().ifPresent(rules -> reply.note(WORDS.say("assumed", rules)));
        return reply.commandLine(USAGE.line(query.text())).build();
    }

    private Text row(PaymentQuery.Match match) {
        return WORDS.say(
                "paid.row",
                PointsRuling.way(match.price()).capitalized(),
                match.price().figures(),
                Text.or(match.sizes().stream().map(this::name).toList()));
    }

    private Text name(PointsQuery.Size size) {
        return size instanceof PointsQuery.Counted counted
                ? WORDS.say("size.typed", counted.han(), counted.fu().orElseThrow())
                : Names.of(size.value(query.table().rules())).orElseThrow();
    }

    /** Each hand is the text of {@code /points} that asks about it. */
    @Override
    public void writeFields(Json json) {
        json.field("hands", matches.stream().flatMap(PaymentRuling::textsOf).toList());
        json.field("rules", Ids.of(query.table().ruleSet()));
    }

    private static Stream<String> textsOf(PaymentQuery.Match match) {
        return match.sizes().stream().map(size -> {
            StringJoiner text = new StringJoiner(" ");
            size.writeTo(text);
            return text.add(match.price().isTsumo() ? "tsumo" : "ron")
                    .add(match.price().isDealer() ? "dealer" : "non-dealer")
                    .toString();
        });
    }
}
