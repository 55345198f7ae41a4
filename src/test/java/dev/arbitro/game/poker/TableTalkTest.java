package dev.arbitro.game.poker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole sentences from players who have read no manual. */
class TableTalkTest {

    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            is Q K A 2 3 a straight??                       # /poker QKA23
            is q k a 2 3 a valid straight                   # /poker QKA23
            /poker 10 J Q K A semi diversi                  # /poker TJQKA
            /poker A♠ A♥ A♦ 8♣ 3♠ cos'è                     # /poker AsAhAd8c3s
            /poker ho tre re e due sette                    # /poker KKK77
            /poker due assi e tre otto                      # /poker AA888
            /poker asso due tre quattro cinque              # /poker A2345
            /poker three 7s and two 4s                      # /poker 77744
            /showdown Ugo tre re e due sette, Eva AAA45     # /showdown Ugo:KKK77 Eva:AAA45
            full house 888KK vs 999 22 which is higher      # /showdown 888KK vs 99922
            /odds AhQd vs 22+ A2s+ KTs+ AJo+                # /odds AhQd vs 22+,A2s+,KTs+,AJo+
            /odds AK suited contro JJ+ e AQs+               # /odds AKs vs JJ+,AQs+
            /odds QQ+ and AK vs 7h7d on 2c7s9h              # /odds QQ+,AK vs 7h7d board:2c7s9h
            /odds AA vs KK QQ on 2c7s9h                     # /odds AA vs KK vs QQ board:2c7s9h
            /odds AA vs TT+ QQ+ on 2c7s9h                   # /odds AA vs TT+ vs QQ+ board:2c7s9h
            /odds i had KQ suited he had pocket 7s          # /odds i:KQs he:77
            /odds pocket 7s 7h vs AhKh                      # /odds 7s7h AhKh
            how many outs do i have with Jh Th on 9h 8c 2h  # /odds i:JhTh board:9h8c2h
            AhKh QsQd 2c7d9h                                # /odds AhKh QsQd board:2c7d9h
            split pot? board K K 8 8 A, me Q J, her 7 7     # /showdown me:QJ her:77 board:KK88A
            ho coppia di 9, lui asso re, sono usciti 9 K K 4 A chi vince # /showdown 99 lui:AK board:9KK4A
            table shows Th Jh Qd 3c 3s. Emma has K9, Liv has AK          # /showdown Emma:K9 Liv:AK board:ThJhQd3c3s
            /showdown flop 3h3dQs turn 8c river 8d me Qd2c Bo AsAc        # /showdown me:Qd2c Bo:AsAc board:3h3dQs8c8d
            /showdown 3 way all in. Al 25 bucks JcJd, Bo chiama 60 con AsKd on JhAc6d4s2s # /showdown Al:JcJd:25 Bo:AsKd:60 board:JhAc6d4s2s
            /showdown bomb pot 10 each Eva AhAc Joker 9d9c on 9s4s2dJs7h # /showdown Eva:AhAc:10 Joker:9d9c:10 board:9s4s2dJs7h
            /showdown double board bomb pot 200. top Ah7d2c9sJs bottom KdKc5h6h3s. Eva AsQc, Flo 7h4h # /showdown Eva:AsQc Flo:7h4h board:Ah7d2c9sJs board2:KdKc5h6h3s pot:200
            i have 6d 7d and the flop is 8d 9d 10d what do i have        # /poker 6d7d8d9dTd
            /odds Tom Ac Tc vs Sue Kh Ks flop 3c 8c Jd                   # /odds Tom:AcTc Sue:KhKs board:3c8cJd
            /showdown Fra 10h 10s, Vale Ac Qd, board 10d Ks 3c 5h Jh     # /showdown Fra:ThTs Vale:AcQd board:TdKs3c5hJh
            /poker full di re con i sette                    # /poker KKK77
            /poker three kings and a 5 and a 2               # /poker KKK52
            /poker kings full of sevens                      # /poker KKK77
            /poker doppia coppia jack e 4, kicker re         # /poker JJ44K
            /poker two pair 9s and 5s, ace kicker            # /poker 9955A
            /poker ho 2 assi, 2 re e un 5                    # /poker AAKK5
            /poker 6s 6d with 6h Qc Qd 2s 9c on the board    # /poker 6s6d6hQcQd2s9c
            /odds Teo ha 6 e 7 di cuori, Mara AsAd           # /odds Teo:6h7h Mara:AsAd
            /odds Simo con KdQd contro Ah10c di Robi?        # /odds Simo:KdQd Robi:AhTc
            /odds AhKh for Tom QsQd for Sue                  # /odds Tom:AhKh Sue:QsQd
            /odds AhKh di Marco, QsQd                        # /odds Marco:AhKh vs QsQd
            /odds 2c7d9h for Tom AhKh and Sue QsQd           # /odds Tom:AhKh Sue:QsQd board:2c7d9h
            /odds AhKh vs QsQd, 2h 7h 9c on the flop, 3s on the turn # /odds AhKh QsQd board:2h7h9c3s
            /showdown Anna ha passato con AhAd, Tom KsKd, Sue QsQd, tavolo 2c7d9hJs3s # /showdown Anna:fold Tom:KsKd Sue:QsQd board:2c7d9hJs3s
            """)
    void aSentenceIsReadAsItsNotation(String typed, String plain) {
        assertThat(player.error(typed)).isEmpty();
        assertThat(player.json(typed)).isEqualTo(player.json(plain));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            /showdown 5 card draw. I got three queens, dad has a straight # straight
            /showdown poker all'italiana: Gigi ha colore, Franco ha full  # flush
            /showdown io doppia coppia assi e otto, Paolo tris di 4       # three-of-a-kind
            /showdown four nines against a full house                     # four-of-a-kind
            """)
    void namedHandsAreCompared(String typed, String higher) {
        assertThat(player.json(typed).path("higher").asText()).isEqualTo(higher);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            Will has two pair fours and aces, Meg has two pair kings and queens # Will
            Marta ha full, Nico ha colore                                       # Marta
            all'italiana Marta ha full, Nico ha colore                          # Nico
            Ann full house kings over twos, Bob kings full of sevens            # Bob
            Bob has trips, Ann has two pair, Cy has a flush                     # Cy
            Marta non ha colore, Nico ha scala                                  # ""
            """)
    void playersWhoNameTheirHandsHaveAWinner(String typed, String winner) {
        assertThat(player.json("/showdown " + typed).path("winners").path(0).asText())
                .isEqualTo(winner);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            /showdown Ann has a flush, Bob has a flush       # the cards decide
            /odds chance of hitting a set with pocket 5s     # Try /odds pocket 5s
            /odds chance of a flush with AhKh                # not that of making
            /odds AhKh on 9h5h2c chance of a flush           # not that of making
            /odds AhKh vs QsQd on the turn, board 2h 7h 9c 3s # turn
            /odds ho due sette contro asso re                # more than one way
            """)
    void whatCannotBeRuledOnIsNotGuessed(String typed, String reason) {
        assertThat(player.json(typed).path("message").asText()).contains(reason);
    }

    @Test
    void aSuitThatBecomesASymbolIsNotCalledDropped() {
        assertThat(player.json("/poker h7 qc af kf 2c 3f").path("message").asText())
                .contains("7♥")
                .doesNotContain("Without");
    }

    @Test
    void mistypedSuitsAreRespelled() {
        assertThat(player.fix("/poker 8 of spdes 8 of hearts 3 of dimonds 5 of clubs jack of clubs"))
                .isEqualTo("/poker 8 of spades 8 of hearts 3 of diamonds 5 of clubs jack of clubs");
    }

    @Test
    void aStakeAfterAColonIsNoCardsWhateverFollows() {
        assertThat(player.json("/showdown board:Js9h4d4c2s Al:JhJd:257 jim:AhAs:257")
                        .at("/payouts/Al")
                        .asInt())
                .isEqualTo(514);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/odds AhKh QsQd turn:7 flop:2 3 4",
                "/odds AhKh QsQd river:9 turn:7 flop:2 3 4",
                "/showdown AhKh QsQd turn:JJ+ flop:2c3d4h"
            })
    void streetsInAnyOrderAreToldThatTheyNeedSuits(String typed) {
        assertThat(player.error(typed)).isEqualTo("bad-card");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/odds game:plo, Carla Js 2c Qd 6d, Piero 7c 8d, Vera 5s 3s Td 4s",
                "/showdown Ivo:KhTdThJcAsAd Zeno:JhJdJsQhTcKcTs game:stud"
            })
    void aShortHandIsNotRepairedByChangingAGameThatTheOthersFit(String typed) {
        assertThat(player.error(typed)).isEqualTo("card-count");
        assertThat(player.fix(typed)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/showdown I got three queens and two kings, dad has a flush",
                "/showdown Anna AhKh flush, Bruno 9s9x full house, board 9h4h4c2h7s"
            })
    void namesAreNotComparedWhereCardsSayMore(String typed) {
        assertThat(player.error(typed)).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            /odds flush draw on the flop                                 # outs
            che probabilità ho di chiudere colore al river               # outs
            /rules what is a string bet                                  # string-bet
            /rules he goes all in for less, can i raise                  # short-all-in
            he mucked his cards but had the best hand does he still win  # mucking
            who shows first at showdown                                  # showing-order
            /rules buio e controbuio                                     # blinds
            /rules chi parla per primo dopo il flop                      # betting-order
            /rules chi e pon                                             # calls
            /rules how does anaconda work                                # other-games
            """)
    void aQuestionFindsItsEntry(String typed, String topic) {
        assertThat(player.json(typed).path("topic").asText()).isEqualTo(topic);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            we both have two pair aces and eights, i have a king kicker he has a queen who wins # two-pair
            abbiamo tutti e due scala al re, si divide?                  # straight
            /rules four hearts and a spade is that a flush               # flush
            /rules chi vince con due mani uguali                         # split-pot
            /rules quando posso chiamare chi su uno scarto               # calls
            /rules he said he had a straight but actually has a flush, which counts # cards-speak
            """)
    void aQuestionThatSaysMoreThanItsEntryIsOfferedIt(String typed, String topic) {
        assertThat(player.json(typed).path("choices").toString() + player.fix(typed))
                .contains("/rules " + topic);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            whats the nuts on Ks Qs 7d 4s 2c      # flush, ace high
            /poker nuts on 9h 8h 7h               # straight flush, jack high
            /odds JhTh on 9h8c2h                  # 15 cards make it a straight or better
            /odds Ah2c on 9h8h3h4s                # 12 cards make it a straight or better
            /odds TT vs top 10%                   # I do not count a range such as top 10%
            """)
    void theReplySaysItPlainly(String typed, String sentence) {
        assertThat(player.reads(typed)).contains(sentence);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            /showdown Eva AhAc, Ciro spara 9d9c on 9s4s2dJs7h # /showdown Eva AhAc, Ciro 9d9c on 9s4s2dJs7h
            /showdown AhKh QsQd 2c7d9h                        # /odds AhKh QsQd 2c7d9h
            /showdown flop 3h3dQs turn 8c rivr 8d Al Qd2c Bo AsAc # /showdown flop 3h3dQs turn 8c river 8d Al Qd2c Bo AsAc
            /poker 10 J Q K A semi                            # /poker 10 J Q K A
            """)
    void aRepairKeepsEveryPlayerAndCard(String typed, String fix) {
        assertThat(player.fix(typed)).isEqualTo(fix);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/odds pineapple AhKh2c QsQd3c", "/rules how does mixing the cocktails work"})
    void aFarFetchedRepairIsNotOffered(String typed) {
        assertThat(player.error(typed)).isNotEmpty();
        assertThat(player.fix(typed)).isEmpty();
    }

    @Test
    void anItalianNumberBesideACountIsAskedAbout() {
        assertThat(player.error("/poker due otto tre re")).isEqualTo("ambiguous");
        assertThat(player.error("/poker due assi due sette re")).isEqualTo("ambiguous");
        assertThat(player.fix("/poker due assi due sette re")).isEqualTo("/poker A A 7 7 K game:holdem");
    }

    @Test
    void aCommandWithNoSlashIsNoPartOfAName() {
        assertThat(player.json("ledger Anna +20 Bruno -20")).isEqualTo(player.json("/ledger Anna +20 Bruno -20"));
    }

    @Test
    void theTurnAndTheRiverAreNoOpponent() {
        assertThat(Player.ENGLISH.json("/odds i have 8h9h and the board is 6h 7c Th 2h Ks"))
                .isEqualTo(Player.ENGLISH.json("/odds i:8h9h vs random board:6h7cTh2hKs"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
        /showdown I have pocket kings, he has ace queen, board is Q 8 4 4 2 # no flush
        /odds K♠Q♠ contro 8♦8♣                                              # prima del flop
        /poker 3c 3d 3h Js 8d                                               # quanto vale
        /poker Ah Kd 3h Js 8d 8c                                            # whats my best hand
        """)
    void aRemarkThatChangesNothingIsReadPast(String line, String remark) {
        assertThat(Player.ENGLISH.json(line + " " + remark).toString())
                .isEqualTo(Player.ENGLISH.json(line).toString())
                .startsWith("{\"ok\":true");
    }
}
