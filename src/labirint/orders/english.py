"""The English words of orders. Braces list a word's endings, and `_` joins the words of a phrase."""

from labirint.orders.tokens import Kind

# North, east, south and west in turn.
COMPASS_WAYS = tuple(f"{way}{{,ward,wards,ern,erly,bound}}" for way in ("north", "east", "south", "west"))
PAGE_WAYS = (
    "up{,ward,wards} upper top",
    "right{,ward,wards} right-hand",
    "down{,ward,wards} lower bottom",
    "left{,ward,wards} left-hand",
)
SIDES = ("above", "", "below beneath", "")

NUMBERS = (
    "zero one|single two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen"
)
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
HUNDREDS = (
    "{,one_}hundred two_hundred three_hundred four_hundred five_hundred six_hundred seven_hundred"
    " eight_hundred nine_hundred {,one_}thousand"
)
REPEATS = "once twice thrice"

WORDS = {
    Kind.BACK: """back backtrack return{,_back} back_{the_way,where}_i_came{,_from} back_the_same_way
        come_back""",
    Kind.SAME: "{same,that}_{way,direction}",
    Kind.THERE: "there through through_{it,there,the_hole,the_gap,the_breach} {in,into}_the_{gap,breach}",
    Kind.OTHERWISE: "otherwise else or_else if_not",
    Kind.FOLLOW: "follow{,ing}{,_corridor} follow{,ing}_{the,this}_{corridor,passage,tunnel,hallway,path}",
    Kind.CORRIDOR: "{along,through}_{,the_}{corridor,passage,tunnel,hallway} take_the_{corridor,passage}",
    Kind.INSTEAD: "instead_of rather_than",
    Kind.SIGN: "x",
    Kind.TIMES: "time times",
    Kind.TURNS: "turn turns round rounds moves",
    Kind.CELLS: "steps pace{,s} cell{,s} square{,s} tile{,s} space{,s} block{,s} room{,s}",
    Kind.ALL: "all everything",
    Kind.AGAIN: """again more another {once,one}_more once_again one_more_time same
        same_{again,thing,move,as_before,as_last_time} ditto""",
    Kind.REPEAT: "repeat{,ed,ing}",
    Kind.GO: """go{,es,ing} mov{e,ing} walk{,s,ing} step{,ping} head{,s,ed,ing} run{,s,ning}
        travel{,s,ing,ling} proceed{,s,ing} advanc{e,es,ing} march{,es,ing} sneak{,s,ing} creep{,s,ing}
        crawl{,s,ing} dash{,es} rush{,es} hurry sprint flee retreat stroll wander venture tiptoe tak{e,es,ing}
        we_{go,move,walk,head,step,run}""",
    Kind.CONTINUE: "continu{e,es,ing} keep{,_on}_{going,moving,walking,heading} carry_on go_on",
    Kind.SHOOT: "shoot{,s,ing} shot fir{e,es,ed,ing} loose{,s} let_fly snipe",
    Kind.STRIKE: """strik{e,es,ing} hit{,s,ting} swing{,s,ing} swung chop{,s,ping} hack{,s,ing} slash{,es,ing}
        cleave smite whack swipe blow""",
    Kind.STRIKING: "attacking",
    Kind.USE: "us{e,es,ing} attack{,s} send launch release wield{,ing} plant{,s} set_up",
    Kind.TOSS: "throw{,s,ing} threw toss{,es,ing} cast{,s,ing} hurl{,s} fling{,s} chuck{,s} lob{,s}",
    Kind.DROP: "drop{,s,ped,ping} {put,puts,putting,lay,lays,set}{,_down} plac{e,es,ing}",
    Kind.LEAVE: "leav{e,es,ing}{,_behind} i_left",
    Kind.DISCARD: "discard{,s} dump{,s} ditch {throw,toss}_{away,out,down} get_rid_of",
    Kind.DESTROY: "destroy{,s,ing} break{,s,ing}{,_down,_through} smash demolish breach knock_down melt",
    Kind.BLAST: """blast{,s,ing} blast_{through,open} blow{,s,ing}_{up,open,through} explod{e,es,ing}
        detonat{e,es,ing} bombing set_off""",
    Kind.WAIT: "wait{,s,ing} do{,ing}_nothing idle {stay,stand}{,_still,_here}_and_wait",
    Kind.STAY: """{stay,stays,staying,stand,stands,standing,remain,hold}{,_still,_put,_in_place,_where_i_am}
        hold_position sit_{still,tight} skip{,s,ping} pass{,es} rest{,s,ing} pause""",
    Kind.CANCEL: "cancel abort clear_{,the_,my_}{program,orders,order,queue}",
    Kind.RESIGN: "resign{,s,ing} give_up giving_up surrender forfeit concede {leave,quit}_{,the_}game",
    Kind.EXPLORE: "explor{e,ing} autoexplore auto-explore",
    Kind.ARROW: "arrow",
    Kind.ARROWS: "arrows",
    Kind.BOW: "bow",
    Kind.AXE: "axe ax hatchet",
    Kind.RING: "{,one_}ring",
    Kind.BOMB: "bomb{,s} grenade{,s} dynamite",
    Kind.WALL: "wall{,s}",
    Kind.VOLCANO: "volcano{,es,s} orodruin mount_doom lava crater {in,into}_the_fire",
    Kind.GROUND: "ground floor here right_here behind",
    Kind.BEAST: "beast{,s}",
    Kind.TARGET: """bear nazgul nazgûl gollum cow player enemy monster{,s} pit{,s} stakes trap{,s} depot chest
        river""",
    Kind.STOP: "stop{,s,ping} halt{,ing} interrupt",
    Kind.IF: "if when whenever upon after in_case",
    Kind.BUMP: "bump{,s,ing} meet{,ing}",
    Kind.FIND: "find{,s,ing,ings} found loot item{,s} treasure pickup pick_up discovery",
    Kind.DEATH: "death{,s} die{,s,d} dying dead killed",
    Kind.SIGHT: "sight{,ing} see seeing someone somebody anyone anybody",
    Kind.NEAR: "near nearby close",
    Kind.HURT: "hurt damage{,d} injury injured wound{,s,ed} harm{,ed} los{e,ing}_{a_life,lives}",
    Kind.YES: "yes",
    Kind.NO: "no without off",
    Kind.NOT: "not dont never wont",
    Kind.WITH: "with carrying holding",
    Kind.FROM: "from",
    Kind.FIRST: "first firstly",
    Kind.STRAIGHT: "straight",
    Kind.FILLER: """i im ill id me my am is are get gets will would like want wanna gonna shall lets let us it
        its the a an to toward towards into in onto on at of for by do make try please pls plz kindly instead
        ok okay well so now just simply also this quickly slowly carefully quietly cautiously
        direction side way in_a_row order orders program something anything think guess can could
        you further due a_hole alright trying yet""",
    Kind.COMMA: "but",
    Kind.AND: "and",
    Kind.OR: "or",
    Kind.THEN: "then next afterwards afterward after_that after_which followed_by finally lastly",
}

UNCLEAR = {
    "order-diagonal": "{north,south}{east,west}{,ward,wards,ern} diagonal{,ly} upright",
    "order-relative": """forward{,s} ahead backward{,s} around onward{,s} reverse turning rotate
        clockwise take_a_{left,right}""",
    "order-condition": "until till til while unless as_far_as all_the_way",
    "order-remark": """blocked was were came been he she they who went moved walked stepped
        {ill,will}_come_back i_{would,could}_{go,move} {up,down}_to_{you,me} time{,s}_up oh_right
        right_you_are like_the left_to_right right_to_left i_{dropped,threw,fired}""",
    "order-correction": "mean meant actually scratch_that never_mind {oh,ah,but}_wait hold_on wait_up",
    "order-vague-count": "couple few several some many half",
    "order-finding": "pick grab collect",
    "order-negation": "except {all,everything}_but",
    "order-question": "{can,could,do,will,would,shall,am}_i {do,are}_you is_it maybe",
    "order-two-readings": """right_now right_away all_right it_up it_down
        {up,down}_the_{corridor,passage,tunnel}""",
}
# Greetings and small talk.
TALK = """{hi,hello,hey,hiya,howdy,greetings,morning,evening}{,_all,_there,_everyone,_everybody,_guys,_folks}
    good_{morning,afternoon,evening,night,day,luck,game}{,_all,_everyone,_to_all} yo gm dm referee guys folks
    {thanks,thx,thank_you}{,_all,_everyone,_a_lot,_in_advance,_for_waiting,_for_the_game,_for_hosting} ty tia
    cheers regards bye goodbye see_{you,ya}{,_later,_tomorrow,_all} cya have_fun wish_me_luck fingers_crossed
    sorry{,_all,_everyone,_im_late,_i_was_away} {sorry,apologies}_for_{the_delay,the_wait,being_late}
    apologies lol lmao rofl haha{,ha} oops heh{,e} hm{,m,mm} um{,m} uh ugh oh ah argh ouch ow oof wow yay phew
    meh omg damn brb be_right_back afk bbl gtg g2g gg gl hf glhf btw imo imho anyway{,s} cool nice great fine
    got_it {im,i_am}_back back_{soon,later,in_a_bit,in_a_minute,tomorrow} here_goes{,_nothing} here_{we,i}_go
    lets_see why_not no_{problem,worries} np your_{turn,move} over_to_you for_now this_time as_usual today
    {hi,hello,hey,thanks,sorry,me,im_back,i_am_back}_again be_back{,_soon,_later} welcome_back im_finally_back
    {,get_}back_to_you same_{here,to_you}
    lets_see_{what_happens,how_it_goes} we_will_see i_suppose i_hope hopefully so_far got_to_go gotta_go
    by_the_way take_care whats_up"""
# Made of the letters n, e, s and w, but more likely meant as words.
LETTER_WORDS = "new news newness seen sees we wee wes ewe ewes sew sewn sews sense senses"
