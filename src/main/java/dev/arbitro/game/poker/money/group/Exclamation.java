package dev.arbitro.game.poker.money.group;

import static dev.arbitro.game.poker.money.group.NameEvidence.isSure;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.ArrayList;
import java.util.List;

/** Any word has a capital at the start of a line: "Great, Luca joins" and "Welcome Luca, in for 20" seat only Luca. */
record Exclamation(Terms terms) {

    boolean mayComeNext() {
        Term term = terms.peek();
        if (term.position() > 0
                || !isSure(term)
                || term.as(Name.class)
                        .filter(name -> name.isKnown() || name.evidence().contains(Name.Evidence.MARKED))
                        .isPresent()) {
            return false;
        }
        int name = terms.peek(1).is(Common.COMMA) ? 2 : 1;
        int verb = terms.peek(name + 1).is(Common.COMMA) ? name + 2 : name + 1;
        return isSure(terms.peek(name))
                && (".!".contains(terms.peek(1).word().text())
                        || (MoneyWord.isVerb(terms.peek(verb))
                                && terms.rest().stream().noneMatch(other -> other.is(Common.EACH))));
    }

    /** Takes the word, and asks about it. */
    Refusal question() {
        Word first = terms.take().word();
        Word both = first.through(terms.peek().word());
        List<Fix> choices = new ArrayList<>();
        if (terms.peek().is(Name.class)) {
            choices.add(Fix.choice(
                    both.quoted(),
                    Fix.replacing(both, NameFinder.quoted(both.text())).line()));
        }

        choices.add(Fix.choice(
                Bundle.CORE.say("word.leave", first.quoted()),
                Fix.dropping(first).line().replaceFirst("^\\W ", "")));
        choices.add(Fix.choice(
                Bundle.CORE.say("word.add", first.quoted()),
                Fix.replacing(first, NameFinder.quoted(first.text())).line()));
        return Refusal.of(CommonError.AMBIGUOUS, 0, Bundle.CORE.say("word.player", first.quoted(), 1))
                .withRepairs(() -> choices);
    }
}
