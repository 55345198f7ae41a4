package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.payment.Appraised;
import dev.arbitro.game.mahjong.payment.Awards;
import dev.arbitro.game.mahjong.payment.Payments;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A riichi win: who pays what, and why. A chat gets the short form until Details is pressed. */
record RiichiRuling(ScoredQuery scored, Verdict.Score score) implements Appraised {

    @Override
    public Reply reply() {
        return scored.query().presentation().showsDetails() ? fullReply() : shortReply();
    }

    /** One paragraph, because a chat spends a line on the gap between two. */
    private Reply shortReply() {
        List<Doubt> doubts = Doubt.allIn(scored);
        RiichiNotes notes = new RiichiNotes(scored);
        List<Text> lines = new ArrayList<>();
        inOneLine(doubts.stream().map(Doubt::otherwise)).ifPresent(lines::add);
        lines.addAll(new ScoreBreakdown(score).inShort());
        lines.addAll(missedClaims());
        collected().ifPresent(lines::add);
        notes.liability().ifPresent(lines::add);
        inOneLine(notes.indicators().stream()).ifPresent(lines::add);
        inOneLine(Stream.concat(notes.rulesThatMattered(score).stream(), notes.assumptionsThatMatter().stream()))
                .ifPresent(lines::add);
        return begin(doubts).paragraph(lines).build();
    }

    @Override
    public Reply fullReply() {
        List<Doubt> doubts = Doubt.allIn(scored);
        RiichiNotes notes = new RiichiNotes(scored);
        ScoreBreakdown breakdown = new ScoreBreakdown(score);
        Reply.Builder reply = begin(doubts)
                .paragraph(doubts.stream().map(Doubt::otherwise).toList())
                .paragraph(Stream.concat(layout().lines().stream(), collected().stream())
                        .toList())
                .section(WORDS.say("riichi.yaku"), breakdown.yakuInFull())
                .paragraph(missedClaims())
                .section(WORDS.say("riichi.fu", score.fu().total()), breakdown.fuInFull());
        notes.liability().ifPresent(reply::note);
        notes.indicators().forEach(reply::note);
        notes.rulesThatMattered(score).forEach(reply::note);
        notes.allAssumptions().ifPresent(reply::note);
        scored.underOtherRules().ifPresent(reply::note);
        return reply.build();
    }

    /** The title, the picture and the buttons, which both forms share. */
    private Reply.Builder begin(List<Doubt> doubts) {
        Payment payment = scored.payment(score);
        Text ruling = WORDS.say("riichi.title", size(), Payments.say(payment));
        Text assumed = Doubt.assumedIn(doubts);
        WinLayout layout = layout();
        Reply.Builder reply = Reply.titled(doubts.isEmpty() ? ruling : WORDS.say("riichi.title-if", assumed, ruling))
                .picture(
                        layout.altText(),
                        layout.picture(WORDS.say("picture.score", size(), Payments.figures(payment))));
        return RiichiButtons.forWin(
                reply,
                scored,
                doubts.stream().flatMap(doubt -> doubt.offers().stream()).toList());
    }

    private WinLayout layout() {
        return new WinLayout(
                scored.query().win(), score.reading(), scored.rules().players());
    }

    private Text size() {
        return score.isYakuman()
                ? Names.of(score.value()).orElseThrow()
                : Names.size(score.value(), score.han(), score.fu().total());
    }

    private List<Text> missedClaims() {
        return MissedClaim.allIn(scored, score.reading(), score.awards()).stream()
                .map(missed -> missed.say(scored.choice().set()))
                .toList();
    }

    /** The total, where the title does not already show it. */
    private Optional<Text> collected() {
        Optional<Text> counters = Payments.counters(scored.query().table());
        return counters.isPresent() || scored.situation().isTsumo()
                ? Optional.of(Payments.collected(scored.total(), counters))
                : Optional.empty();
    }

    private static Optional<Text> inOneLine(Stream<Text> sentences) {
        List<Text> all = sentences.toList();
        return all.isEmpty() ? Optional.empty() : Optional.of(Text.join(" ", all));
    }

    @Override
    public void writeFields(Json json) {
        if (!score.isYakuman()) {
            json.field("han", score.han()).field("fu", score.fu().total());
        }
        json.field("yakuman", score.isYakuman() ? score.value().yakuman() : 0)
                .object("yaku", () -> Awards.write(json, score.awards()));
        Payments.write(json, scored.payment(score), scored.query().table());
        score.value().limit().ifPresent(limit -> json.field("limit", Ids.of(limit)));
        json.field("winningTile", scored.query().tile().toString())
                .field("rules", Ids.of(scored.choice().set()));
        MissedClaim.write(json, scored, score.reading(), score.awards());
    }

    @Override
    public Appraisal appraisal() {
        int han = score.isYakuman() ? 0 : score.han();
        return new Appraisal(
                score.value(), han, score.fu().total(), scored.situation().isTsumo(), score.awards());
    }
}
