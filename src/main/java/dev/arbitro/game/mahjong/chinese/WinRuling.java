package dev.arbitro.game.mahjong.chinese;

import static dev.arbitro.game.mahjong.chinese.wording.ChineseWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.chinese.query.Asked;
import dev.arbitro.game.mahjong.chinese.query.House;
import dev.arbitro.game.mahjong.chinese.query.Said;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.chinese.wording.ChineseWords;
import dev.arbitro.game.mahjong.chinese.wording.Layout;
import dev.arbitro.game.mahjong.chinese.wording.Reasons;
import dev.arbitro.game.mahjong.chinese.wording.TallyReport;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.chinese.Objection;
import dev.arbitro.game.mahjong.rules.chinese.Pattern;
import dev.arbitro.game.mahjong.rules.chinese.Rules;
import dev.arbitro.game.mahjong.rules.chinese.Score;
import dev.arbitro.game.mahjong.rules.chinese.Situation;
import dev.arbitro.game.mahjong.rules.hk.HkRules;
import dev.arbitro.game.mahjong.rules.mcr.McrRules;
import dev.arbitro.game.mahjong.wording.Assumptions;
import dev.arbitro.game.mahjong.wording.Choice;
import dev.arbitro.game.mahjong.wording.Doubt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A complete hand: what it is worth and why, and what does not count. Under the minimum it is shown as a refusal. */
record WinRuling(Asked.Won won, Score score) implements Valued {

    @Override
    public TallyReport totals() {
        return new TallyReport(said().house(), score.tally(), situation().isSelfDrawn());
    }

    @Override
    public Reply reply() {
        return reply(List.of());
    }

    /** Where there is no picture, a line shows how the tiles were arranged. */
    @Override
    public Reply fullReply() {
        return reply(List.of(new Layout(score).sets()));
    }

    private Reply reply(List<Text> arrangement) {
        List<Doubt> doubts = doubts();
        TallyReport totals = totals();

        List<Text> lines = new ArrayList<>(doubts.stream().map(Doubt::otherwise).toList());
        lines.addAll(arrangement);
        lines.addAll(totals.lines(pattern -> pattern.groups(score.hand())));
        missed().forEach((pattern, why) -> lines.add(
                Reasons.missed(said().house().family(), pattern, said().named().getOrDefault(pattern, 1), why)));
        Reasons.uncounted(uncounted()).ifPresent(lines::add);
        otherReading().ifPresent(other -> lines.add(differences(other)));
        ifSelfDrawn().ifPresent(lines::add);
        liability().ifPresent(lines::add);

        Text verdict = totals.verdict();
        Reply.Builder reply = Reply.titled(
                        doubts.isEmpty()
                                ? verdict.capitalized()
                                : WORDS.say("verdict.if", Doubt.assumedIn(doubts), verdict))
                .paragraph(lines)
                .picture(new Layout(score).picture(Optional.of(totals.inShort())))
                .commandLine(won.line())
                .actions(Buttons.usable(won, Stream.concat(Buttons.otherWay(said()), Buttons.flowers(said()))));
        doubts.forEach(doubt -> reply.actions(doubt.offers()));
        otherReading()
                .ifPresent(other -> reply.actions(
                        List.of(Buttons.reading(other.said().house().choice(Switch.READING)))));
        Assumptions.say(assumptions()).ifPresent(reply::note);
        totals.switches().ifPresent(reply::note);
        return reply.build();
    }

    @Override
    public void writeFields(Json json) {
        totals().write(json);
        json.field("winningTile", won.tiles().tile().toString()).field("excluded", ids(uncounted()));
        if (!said().named().isEmpty()) {
            json.field("missed", ids(missed()));
        }
        if (said().house().isMcr()) {
            json.field("rules", said().house().choice(Switch.READING));
            otherReading()
                    .ifPresent(other -> json.field(
                            "otherReading", TallyReport.of(other).tally().points()));
        }
    }

    private List<Doubt> doubts() {
        Function<String, TallyReport> after =
                change -> TallyReport.of((Asked.Won) Buttons.apply(won, change).orElse(won));
        Doubt.Finder finder = new Doubt.Finder(
                WORDS,
                score.tally().points(),
                change -> after.apply(change).tally().points(),
                (points, alike) -> WORDS.say(
                        "doubt.outcome",
                        after.apply(alike.buttons().get(0).change()).inShort(),
                        alike.phrase()));
        return Stream.of(
                        finder.about(
                                tiles -> Choice.tiles(Buttons.WIN, tiles),
                                won.tiles().tile(),
                                won.possibleWinningTiles()),
                        finder.about(
                                Choice::seats, situation().seat(), said().seat().isEmpty() ? Wind.ALL : List.of()),
                        finder.about(
                                Choice::rounds,
                                situation().round(),
                                said().round().isEmpty() ? Wind.ALL : List.of()))
                .flatMap(doubts -> doubts)
                .toList();
    }

    private static List<String> ids(Map<Pattern, Objection> objections) {
        return objections.keySet().stream().map(ChineseWords::id).toList();
    }

    /** The fan that the player named and the hand does not score, or scores less often. */
    private Map<Pattern, Objection> missed() {
        Rules rules = said().rules();
        Map<Pattern, Objection> missed = new LinkedHashMap<>();
        said().named()
                .forEach((pattern, times) ->
                        rules.objection(pattern, times, score).ifPresent(why -> missed.put(pattern, why)));
        return missed;
    }

    /** The others that are there and do not count. Beside a limit hand that is all of them, as its own line says. */
    private Map<Pattern, Objection> uncounted() {
        Rules rules = said().rules();
        Map<Pattern, Objection> uncounted = new LinkedHashMap<>();
        if (said().house().isMcr() || !HkRules.isLimitHand(score.tally())) {
            rules.patterns()
                    .forEach(pattern -> rules.uncounted(pattern, score).ifPresent(why -> uncounted.put(pattern, why)));
        }
        uncounted.keySet().removeAll(missed().keySet());
        return uncounted;
    }

    /** The same win by the other reading of Chinese Official, if that gives another total. */
    private Optional<Asked.Won> otherReading() {
        House house = said().house();
        return Switch.READING.choices().stream()
                .filter(choice -> house.isMcr() && !choice.equals(house.choice(Switch.READING)))
                .map(choice -> won.with(said().with(house.with(Switch.READING, choice))))
                .filter(other ->
                        TallyReport.of(other).tally().points() != score.tally().points())
                .findAny();
    }

    private Text differences(Asked.Won other) {
        String reading = other.said().house().choice(Switch.READING);
        List<Text> points = McrRules.differencesIn(won.win()).stream()
                .map(point -> WORDS.say("difference." + Ids.of(point) + "." + reading))
                .toList();
        return WORDS.say("reading." + reading, TallyReport.of(other).inShort(), Text.join("; ", points));
    }

    /** A hand that is short on a discard may win from the wall. */
    private Optional<Text> ifSelfDrawn() {
        if (totals().wins() || situation().isSelfDrawn()) {
            return Optional.empty();
        }
        TallyReport drawn = TallyReport.of(won.with(said().wonBy(true)));
        return drawn.wins() ? Optional.of(WORDS.say("if-self-drawn", drawn.size())) : Optional.empty();
    }

    private Optional<Text> liability() {
        List<Meld> called =
                won.tiles().hand().melds().stream().filter(Meld::isOpen).toList();
        long dragons = called.stream()
                .filter(meld -> meld.tiles().get(0).isIn(Kinds.DRAGONS))
                .count();
        boolean mayBeLiable =
                !said().house().isMcr() && totals().wins() && totals().payment().others() > 0;
        return mayBeLiable && (called.size() == 4 || dragons == 3)
                ? Optional.of(WORDS.say(situation().isSelfDrawn() ? "liable.self-drawn" : "liable.discard"))
                : Optional.empty();
    }

    /** The seat, the round and the winning tile are left to the {@link Doubt}s, which name them where they matter. */
    private List<Text> assumptions() {
        List<Text> assumed = new ArrayList<>();
        if (!said().saysHowItWon()) {
            assumed.add(WORDS.say("assumed.discard"));
        }
        if (won.assumesMelds()) {
            assumed.add(WORDS.say("assumed.melded"));
        }
        if (!situation().flowers().inPlay()) {
            assumed.add(WORDS.say("assumed.flowers." + said().house().family().id()));
        }
        return assumed;
    }

    private Said said() {
        return won.said();
    }

    private Situation situation() {
        return score.hand().situation();
    }
}
