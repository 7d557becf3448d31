## The Nim course: finding one's way

course-open = Course
course-key = Open and leave the course
course-title = How to win at Nim
course-progress = Nim course  ·  { $done } of { $count } steps done
course-place = Step { $number } of { $count }
course-solved = { $solved } of { $count } tasks solved
course-list = All steps
course-leave = Free play
course-wipe = Start over
course-restore = Undo that
course-start = Let’s go
course-continue = Continue
course-next-step = Next step
course-repeat = Practise again
course-try-again = Try again
course-nudge = Tip
course-picture = Another tip
course-answer = Answer
course-tie = Bundle
course-tie-count = Bundle { $take }
course-tray = { $size ->
    [1] Ones
    [2] Twos
    [4] Fours
    [8] Eights
   *[other] { $size }s
}

## Each step's title, the name of its idea, and the idea

course-1 = One row
course-1-idea = The remainder
course-1-why = Whether the computer takes 1, 2 or 3, you can always make it up to 4. So whoever leaves 4, 8 or 12 wins. Divide by 4 and take the remainder away: 10 ÷ 4 = 2, remainder 2.
course-2 = Two rows
course-2-idea = Mirroring
course-2-why = Make both rows the same length. Whatever the computer then takes from one, you take from the other. That way you always have an answer, and you get the last match.
course-3 = Bundles
course-3-idea = Powers of two
course-3-why = 1, 2, 4, 8 and so on: each bundle is twice the one before. These numbers are called powers of two. There is exactly one way to bundle a row without using a size twice.
course-4 = Zero and one
course-4-idea = Bits
course-4-why = A 1 says that the bundle is there, and a 0 that it is not. Such digits are called bits. 5 = 4 + 1 becomes the binary number 101. That is just how a computer stores its numbers.
course-5 = Find partners
course-5-idea = Sum without carry
course-5-why = Two equal bundles cancel out, like two equal rows in mirroring. So here 1 + 1 = 0, with nothing to carry. The sum above is 010: only a bundle of 2 has no partner.
course-6 = The right move
course-6-idea = The winning move
course-6-why = A winning move leaves only pairs, which is the sum 000. It works in any row that has the largest bundle without a partner. If there are only pairs already, there is no winning move.
course-7 = Other rules
course-7-idea = Remainders and misère
course-7-why = With at most 3 per move, only the remainders after dividing by 4 count. If the last match loses, the game is called misère. That changes only the end: when nothing but single matches stay, leave an odd number of them.
course-8 = The test
course-8-idea = The winning strategy
course-8-why = You can beat the perfect computer! Why does it work? You leave only pairs. Each of its moves breaks a pair, and you can always mend that. So after its move something is always left, and it never gets the last match.

## Each task, with two stages of help

course-one-row = Take 1, 2 or 3. Then the computer moves. Whoever takes the last match wins.
course-one-row-nudge = Suppose 4 are left and it is the computer’s turn. Who gets the last match then?
course-one-row-picture = Now the matches lie in fours. Leave the computer nothing but full groups of four.
course-two-rows = Take as many as you like, but from one row only. Whoever takes the last match wins.
course-two-rows-nudge = What would the rows have to look like, for you to copy every move of the computer?
course-two-rows-picture = Above: { $count }. Below: { $second }. How do you make both rows the same length?
course-bundle = Bundle all the matches into fours, twos and ones. No size may be used twice.
course-bundle-nudge = Begin with the largest bundle that there are enough matches for.
course-bundle-picture = Still loose: { $count }. That is enough for a { nim-bundle }.
course-bits = Which bundles are there in { $count } matches? Write 1 for a bundle that is there, and 0 otherwise.
course-bits-nudge = Go from left to right. Does the largest bundle fit? And does the next fit into what is left?
course-bits-picture = Write 1 under each bundle, and 0 under each empty tray. The first 1 goes under the { nim-bundle }.
course-sum = Two equal bundles are partners. Write 1 where a bundle is left without a partner, and 0 elsewhere.
course-sum-nudge = Count the ones in each tray. Do they make pairs, or is one left over?
course-sum-picture = Pairs are shaded now. Write 1 only where a bundle has an outline to itself.
course-move = Now mirror with bundles: take just enough from one row to leave every bundle with a partner.
course-move-nudge = Look for the largest bundle without a partner. You have to move in a row that has one of that size.
course-move-picture = Cover a row that has a { nim-bundle }. Which partners do the other rows lack? Exactly those must stay in this row.
course-limited = Now a move takes at most 3, as in step 1. Find the winning move.
course-limited-nudge = Full groups of four do not count. What is each row’s remainder after dividing by 4?
course-limited-picture = In your head, bundle only the remainders. After your move, each of those bundles needs a partner.
course-misere = Now the other way round: whoever takes the last match loses! Take any number from one row.
course-misere-nudge = Suppose each row has just one match. With how many rows does the computer have to take the last?
course-misere-picture = Rows with just one match: { $singles }. Leave only such rows, either one or three.
course-exam = Back to the usual rules: win three times without a tip. You may also let the computer start.
course-solution = Answer: { $answer }
course-prompt-bits = Tap a digit to change it.
course-prompt-bundle = Tap the matches for one bundle.

## Right answers

course-right-game = You win!
course-right-bundles = Right! { $count } = { $bundles }
course-right-bits = Right! { $count } becomes { $bits }.
course-right-sum = Right! The result is { $bits }.
course-right-move = Right! Every bundle has a partner.
course-right-remainders = Right! The remainders cancel out.
course-right-practice = Done! That one was for practice. Can you do the next at the first go?

## Mistakes

course-no-such-bundle = Those are { $take } matches. A bundle has 4, 2 or 1.
course-second-bundle = There is a { nim-bundle } already. No size may be used twice.
course-dead-end = A { nim-bundle } would leave { $left }. That would need another { nim-bundle }, which is not allowed.
course-mirrored = Nearly! The digits are the wrong way round. The largest bundle goes on the left.
course-worth-more = These digits make { $worth }, not { $count }. The { nim-bundle } is too much.
course-worth-less = These digits make { $worth }, not { $count }. The { nim-bundle } is still missing.
course-carried = That is the sum with carries. Here two equal bundles cancel out, and nothing moves to the left.
course-all-paired = { $count ->
    [0] There is no { nim-bundle } at all, so that digit is 0.
   *[other] The { nim-bundle } occurs { $count } times, so each has a partner. That digit is 0.
}
course-one-unpaired = { $count ->
    [one] There is only one { nim-bundle }, so it has no partner. That digit is 1.
   *[other] The { nim-bundle } occurs { $count } times, so one has no partner. That digit is 1.
}
course-left-the-last = { $left ->
    [one] Now the computer takes the last match and wins.
   *[other] Now the computer takes the last { $left } at once and wins.
}
course-left-a-remainder = That leaves { $left }. The computer takes { $take } and leaves you { $then }. From then on it makes each of your moves up to 4, and wins.
course-unequal = That leaves { $first } and { $second }. The computer makes it { $both } and { $both }. From then on it copies each of your moves, and wins.
course-wrong-row = It cannot work in row { $row }: a { nim-bundle } had no partner, and this row had none of that size.
course-no-partner = The right row, but not yet the right number: now a { nim-bundle } has no partner.
course-unpaired-remainders = Row { $row } now has { $left }, so its remainder is { $remainder }. Among the remainders, a { nim-bundle } has no partner.
course-took-the-last = That was the last match, and now whoever takes it loses.
course-even-singles = That leaves { $count } single matches, and the computer goes first. Turn by turn, the last one would be yours.
course-left-the-choice = Row { $row } still has several matches. Now the computer decides how many single ones stay.
course-outplayed = Lost! Above are your move (✗) and what would have won (✓). Is there a trick to it?
course-gave-away = Lost. After move { $number }, a { nim-bundle } had no partner. The board shows your move (✗) and what would have won (✓).
course-should-have-waited = Lost. At the start, every bundle had a partner already. In that case, let the computer start.
course-should-have-begun = Lost. At the start, there was a bundle without a partner. In that case, start yourself.
