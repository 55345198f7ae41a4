package dev.arbitro.game.poker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What players type instead of the manual's spelling: read where it is certain, else refused with the right one. */
class SlipsTest {
    private static final String SHOWDOWN = "/showdown board:AhKd7c7s2d ";

    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            a:AsQs:9 b:folded:4 c:passa:2         # a:AsQs:9 b:fold:4 c:fold:2
            AsQs v KhKc | 2c/3c                   # AsQs KhKc 2c3c
            AsQs KhKc piatto:30 gioco:holdem      # AsQs KhKc pot:30 game:holdem
            """)
    void aCertainSpellingIsRead(String typed, String plain) {
        assertThat(player.error(SHOWDOWN + typed)).isEmpty();
        assertThat(player.json(SHOWDOWN + typed)).isEqualTo(player.json(SHOWDOWN + plain));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /showdown anna:AsQs 120 bruno:KhKc 300 | bad-card   | I cannot read 120 as a player.
            /showdown @anna AsQs @bruno KhKc       | bad-card   | A player is one word
            /showdown a:AsQs:9 b:flod:4            | bad-card   | Did you mean fold?
            /showdown board:AhKd7c7s2d,anna:AsQs   | bad-card   | Put a space before each player
            /showdown AsQs KhKc AhKd7c7s2d         | card-count | write board: before them
            /odds AsKs QhQd 2c7d9h                 | card-count | write board: before them
            /hand AK                               | bad-card   | AK looks like a starting hand
            /hand T9s                              | bad-card   | T9s looks like a starting hand
            /hand Kx                               | bad-card   | Kx is not a card
            /hand kan 111m                         | bad-meld   | is not a kan
            """)
    void aSlipIsRefusedWithItsRemedy(String typed, String error, String sentence) {
        assertThat(player.error(typed)).isEqualTo(error);
        assertThat(player.reads(typed)).contains(sentence);
    }

    @Test
    void aQuadriCardInAWholeHandIsNoStartingHand() {
        assertThat(player.reads("/poker kq kq 1c 2c 3c")).contains("twice").doesNotContain("starting hand");
    }

    @Test
    void tiedLowsAreSaidToTie() {
        assertThat(player.reads("/showdown game:omaha8 board:2h3d8cKsQs a:Ah4dKdKh b:Ad4c9s9h"))
                .contains("a and b have the same five ranks for low.");
    }
}
