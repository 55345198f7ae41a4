package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.payment.Appraised;
import dev.arbitro.game.mahjong.payment.WinPrice;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import dev.arbitro.game.mahjong.wording.Doubt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A riichi win: who pays what, and why. A chat gets the short form until Details is pressed. */
record RiichiRuling(ScoredQuery scored, Verdict.Score score) implements Appraised {

    @Override
    public Reply reply() {
        return query().presentation().showsDetails() ? fullReply() : shortReply();
    }

    /** One paragraph, because a chat spends a line on the gap between two. */
    private Reply shortReply() {
        List<Doubt> doubts = scored.doubts();
        RiichiNotes notes = new RiichiNotes(scored);
        List<Text> lines = new ArrayList<>();
        inOneLine(doubts.stream().map(Doubt::otherwise)).ifPresent(lines::add);
        lines.addAll(new ScoreBreakdown(score).inShort(appraisal().calledOut()));
        lines.addAll(missedClaims());
        price().collected().ifPresent(lines::add);
        notes.liability().ifPresent(lines::add);
        inOneLine(notes.indicators().stream()).ifPresent(lines::add);
        inOneLine(Stream.concat(notes.rulesThatMattered(score).stream(), notes.assumptions(score, false).stream()))
                .ifPresent(lines::add);
        return begin(doubts).paragraph(lines).build();
    }

    @Override
    public Reply fullReply() {
        List<Doubt> doubts = scored.doubts();
        RiichiNotes notes = new RiichiNotes(scored);
        ScoreBreakdown breakdown = new ScoreBreakdown(score);
        Reply.Builder reply = begin(doubts)
                .paragraph(doubts.stream().map(Doubt::otherwise).toList())
                .paragraph(Stream.concat(layout().lines().stream(), price().collected().stream())
                        .toList())
                .section(WORDS.say("riichi.yaku"), breakdown.yakuInFull())
                .paragraph(missedClaims())
                .section(WORDS.say("riichi.fu", score.fu().total()), breakdown.fuInFull());
        notes.liability().ifPresent(reply::note);
        reply.notes(notes.indicators()).notes(notes.rulesThatMattered(score));
        notes.assumptions(score, true).ifPresent(reply::note);
        scored.underOtherRules().ifPresent(reply::note);
        return reply.build();
    }

    /** The title, the picture and the buttons, which both forms share. */
    private Reply.Builder begin(List<Doubt> doubts) {
        Text size = appraisal().size();
        Text ruling = WORDS.say("riichi.title", size, price().whoPays());
        Text assumed = Doubt.assumedIn(doubts);
        WinLayout layout = layout();
        Reply.Builder reply = Reply.titled(doubts.isEmpty() ? ruling : WORDS.say("riichi.title-if", assumed, ruling))
                .picture(layout.altText(), layout.picture(WORDS.say("picture.score", size, price().figures())));
        return RiichiButtons.forWin(
                reply,
                scored,
                doubts.stream().flatMap(doubt -> doubt.offers().stream()).toList());
    }

    private RiichiQuery query() {
        return scored.query();
    }

    private WinPrice price() {
        return new WinPrice(
                score.value(), scored.situation().isDealer(), scored.situation().isTsumo(), query().table());
    }

    private WinLayout layout() {
        return new WinLayout(query().win(), score.reading(), query().table().players());
    }

    private List<Text> missedClaims() {
        return MissedClaim.allIn(scored, score.reading(), score.awards()).stream()
                .map(missed -> missed.say(query().table().ruleSet()))
                .toList();
    }

    private static Optional<Text> inOneLine(Stream<Text> sentences) {
        List<Text> all = sentences.toList();
        return all.isEmpty() ? Optional.empty() : Optional.of(Text.join(" ", all));
    }

    @Override
    public void writeFields(Json json) {
        appraisal().write(json, 0);
        price().write(json);
        json.field("winningTile", query().tiles().tile().toString())
                .field("rules", Ids.of(query().table().ruleSet()));
        MissedClaim.write(json, scored, score.reading(), score.awards());
    }

    @Override
    public Appraisal appraisal() {
        int han = score.isYakuman() ? 0 : score.han();
        return new Appraisal(
                score.value(), han, score.fu().total(), scored.situation().isTsumo(), score.awards());
    }
}
