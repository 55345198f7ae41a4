package dev.arbitro.game.mahjong.table.tournament;

import static dev.arbitro.game.mahjong.table.tournament.RoundWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Thousandths;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Text;
import dev.arbitro.core.tournament.format.Choices;
import dev.arbitro.core.tournament.format.CommonVerb;
import dev.arbitro.core.tournament.format.Display;
import dev.arbitro.core.tournament.format.Order;
import dev.arbitro.game.mahjong.rules.seating.Round;
import dev.arbitro.game.mahjong.table.board.Style;
import dev.arbitro.game.mahjong.table.log.EntryFormat;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A mahjong tournament's rounds and ranking. */
record RoundsDisplay(Rounds rounds, Totals totals) implements Display {

    private static final int PODIUM = 3;

    /** A longer ranking runs on in paragraphs, and more tables are given by their numbers alone. */
    private static final int MAX_LINES = 16;

    static Text numbersOf(List<Spot> spots) {
        return Text.and(spots.stream().map(spot -> Text.number(spot.number())).toList());
    }

    @Override
    public Reply.Builder show() {
        Reply.Builder reply = Reply.titled(headline());
        List<Spot> playing = rounds.playing();
        reply.paragraph(playing.size() > MAX_LINES && !totals.isEmpty() ? List.of() : seats(playing));
        rounds.current().stream()
                .filter(spot -> spot.table().filter(Table::isFinished).isEmpty() && !playing.contains(spot))
                .map(Spot::number)
                .limit(MAX_LINES)
                .forEach(number -> reply.note(WORDS.say("table.void", number)));
        if (rounds.played().isEmpty()) {
            return reply.paragraph(field());
        }
        return totals.isEmpty()
                ? reply
                : reply.paragraph(ranking())
                        .paragraph(tieBreak(Integer.MAX_VALUE))
                        .picture(new RankingPicture(rounds, totals).picture());
    }

    Text headline() {
        int round = rounds.played().size();
        List<Spot> playing = rounds.playing();
        if (rounds.isOver()) {
            List<Integer> ranking = totals.ranking();
            List<Text> winners = ranking.stream()
                    .filter(player -> totals.rankOf(player, ranking) == 1)
                    .map(this::name)
                    .toList();
            return totals.isEmpty()
                    ? WORDS.say("over.unplayed")
                    : WORDS.say(
                            "over.winner",
                            Text.and(winners),
                            winners.size(),
                            Thousandths.signed(totals.of(ranking.get(0))));
        }
        if (round == 0) {
            return WORDS.say(
                    rounds.isSwiss ? "ready.swiss" : "ready.fixed",
                    rounds.roster.playing().size(),
                    rounds.count);
        }
        return playing.isEmpty()
                ? WORDS.say("round.over", round, rounds.count)
                : WORDS.say("round.playing", round, rounds.count, numbersOf(playing), playing.size());
    }

    private List<Text> seats(List<Spot> spots) {
        return spots.stream()
                .map(spot -> WORDS.say("table.line", spot.number(), rounds.namesAt(spot)))
                .toList();
    }

    private List<Text> field() {
        return Choices.inRows(rounds.roster.playing(), MAX_LINES).stream()
                .map(row -> Text.join(", ", row.stream().map(this::name).toList()))
                .toList();
    }

    private List<Text> ranking() {
        List<Text> all = ranks(Integer.MAX_VALUE);
        return all.size() <= MAX_LINES
                ? all
                : Choices.inRows(all, MAX_LINES).stream()
                        .map(row -> Text.join(" · ", row))
                        .toList();
    }

    List<Text> podium() {
        return top(PODIUM);
    }

    List<Text> leaders() {
        return top(MAX_LINES);
    }

    private List<Text> top(int count) {
        return totals.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of(Text.join(" · ", ranks(count))), tieBreak(count).stream())
                        .toList();
    }

    private List<Text> tieBreak(int count) {
        return totals.breaksTieAmongFirst(count) ? List.of(WORDS.say("rank.tie")) : List.of();
    }

    private List<Text> ranks(int count) {
        List<Integer> ranking = totals.ranking();
        List<Integer> playing = rounds.roster.playing();
        return ranking.stream()
                .limit(count)
                .map(player -> WORDS.say(
                        playing.contains(player) ? "rank" : "rank.left",
                        totals.rankOf(player, ranking),
                        name(player),
                        Thousandths.signed(totals.of(player))))
                .toList();
    }

    @Override
    public Reply.Builder confirm(Order order, Text said) {
        if (order.verb() == CommonVerb.START) {
            return show().paragraph(rules()).note(WORDS.say("start.next"));
        }
        if (order.verb() == RoundVerb.NEXT) {
            List<Participant> byes = rounds.roster.players(latest().byes());
            return Reply.titled(WORDS.say("round.seated", rounds.played().size(), rounds.count))
                    .paragraph(seats(rounds.current()))
                    .paragraph(
                            byes.isEmpty()
                                    ? List.of()
                                    : List.of(WORDS.say(
                                            "round.byes",
                                            order.with(byes, List.of()).names(),
                                            byes.size())))
                    .note(WORDS.say("round.how"));
        }
        Reply.Builder reply = Reply.titled(said).paragraph(headline());
        // The round's message may be the one that a press replaces.
        reply.paragraph(rounds.played().isEmpty() ? field() : seats(rounds.playing()));
        if (!order.players().isEmpty() && !rounds.played().isEmpty()) {
            reply.note(WORDS.say(rounds.hasNext() ? "roster.reseated" : "roster.last"));
            rounds.playing().stream()
                    .filter(spot -> spot.table()
                            .filter(table -> order.verb() != CommonVerb.ADD
                                    && table.participants()
                                            .contains(order.players().get(0)))
                            .isPresent())
                    .forEach(spot -> reply.note(
                            WORDS.say("roster.seated", order.players().get(0).shown(), spot.number())));
        }
        return reply;
    }

    private Text rules() {
        TableSetup setup = EntryFormat.setupIn(rounds.model());
        Text rules = Text.join(" · ", Style.of(setup).rules());
        return setup.sheet() instanceof ChineseSheet ? rules : WORDS.say("start.riichi", rules);
    }

    @Override
    public Reply.Builder answer(Order order) {
        Schedule schedule = new Schedule(rounds, totals);
        return order.verb() == RoundVerb.SCHEDULE ? schedule.whole() : schedule.of(order.players());
    }

    @Override
    public Text wording(String entry) {
        Order order = rounds.tournament.orderOf(entry);
        Fields fields = Fields.read(entry);
        if (order.verb() == CommonVerb.START) {
            return WORDS.say("said.start", order.players().size(), fields.number("rounds"));
        }
        if (order.verb() == RoundVerb.REPLACE) {
            return WORDS.say(
                    "said.replace",
                    order.players().get(0).shown(),
                    order.players().get(1).shown());
        }
        return order.verb() == RoundVerb.NEXT
                ? WORDS.say("said.next", fields.number("round"))
                : WORDS.say(
                        "said." + order.verb().id(),
                        order.names(),
                        order.players().size());
    }

    @Override
    public List<Text> summary() {
        return Stream.concat(Stream.of(headline()), podium().stream()).toList();
    }

    @Override
    public List<Step.Choice<Order>> choices(Choices choices) {
        return Stream.concat(
                        Stream.of(choices.bare(RoundVerb.NEXT)).filter(unused -> rounds.hasNext()),
                        Stream.of(choices.bare(CommonVerb.SHOW))
                                .filter(unused -> !rounds.played().isEmpty()))
                .toList();
    }

    @Override
    public List<Step.Choice<Order>> moreChoices(Choices choices) {
        List<Participant> playing = rounds.roster.players(rounds.roster.playing());
        List<Step.Choice<Order>> more =
                new ArrayList<>(rounds.isSwiss ? List.of() : List.of(choices.bare(RoundVerb.SCHEDULE)));
        more.add(choices.about(CommonVerb.DROP, playing));
        more.add(choices.about(
                RoundVerb.REPLACE,
                playing,
                leaver -> choices.newcomer(RoundVerb.REPLACE, comer -> Order.of(RoundVerb.REPLACE, leaver, comer))));
        more.add(choices.bare(CommonVerb.END));
        return more;
    }

    @Override
    public void write(Json json) {
        List<Integer> ranking = totals.ranking();
        json.field("round", rounds.played().size()).field("rounds", rounds.count);
        if (!rounds.played().isEmpty()) {
            json.array("tables", tablesOf(latest()))
                    .field("byes", namesOf(latest().byes()))
                    .array(
                            "playing",
                            rounds.playing().stream().map(Spot::number).toList());
        }
        json.field("ranking", namesOf(ranking))
                .object(
                        "totals",
                        () -> ranking.forEach(player ->
                                json.field(rounds.roster.player(player).name(), Thousandths.exact(totals.of(player)))));
    }

    @Override
    public void write(Order order, Json json) {
        if (order.verb() == RoundVerb.SCHEDULE) {
            json.array(
                    "schedule", rounds.schedule().stream().map(this::tablesOf).toList());
        } else {
            new Schedule(rounds, totals).write(order.players().get(0), json);
        }
    }

    private Round latest() {
        return rounds.played().get(rounds.played().size() - 1);
    }

    private List<List<String>> tablesOf(Round round) {
        return round.tables().stream().map(this::namesOf).toList();
    }

    private List<String> namesOf(List<Integer> players) {
        return rounds.roster.players(players).stream().map(Participant::name).toList();
    }

    private Text name(int player) {
        return rounds.roster.player(player).shown();
    }
}
