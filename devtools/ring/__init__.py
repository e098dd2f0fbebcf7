"""What a real cluster answers while its nodes stop, recorded for the tests of `--nodes`.

questions   what is asked, of Ringlet and of the reference alike
clusters    the reference clusters that give the recorded answers
"""
