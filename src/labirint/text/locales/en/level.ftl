level-unknown = There is no level “{ $level }”. Choose one of: { $known }.
level-no-question = There is no question to answer here.
level-no-such-choice = “{ $choice }” is not one of the answers. Choose one of: { $known }.
level-answered = You have answered already, and the first answer stands.
