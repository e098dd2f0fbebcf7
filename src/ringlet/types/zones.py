"""The zone at the end of a timestamp literal."""

import functools
import re
from typing import Final

from ringlet.values import calendar

_MAX_OFFSET: Final = 18 * 3600
_SECONDS_PER_CYCLE: Final = calendar.DAYS_PER_CYCLE * 86_400
_YEAR_400: Final = -49_544_438_400
_YEAR_9600: Final = 240_779_520_000

#: Java takes an abbreviation for a region, with that region's summer time: PST in July is seven hours behind UTC.
_ABBREVIATIONS: Final = """
    Africa/Abidjan=ATT,GHST,IST,IT Africa/Johannesburg=SAST,SAT Africa/Lagos=WAST,WAT Africa/Maputo=CAST,CAT
    Africa/Nairobi=EAT America/Argentina/Buenos_Aires=ARST,ART America/Asuncion=PYST,PYT America/Bogota=COST,COT
    America/Caracas=VEST,VET America/Cayenne=GFST,GFT America/Chicago=CDT,CST,CT America/Denver=MDT,MST
    America/Guayaquil=ECST,ECT America/Guyana=GYST,GYT America/Halifax=ADT,AST,AT America/Juneau=AKDT,AKST,AKT
    America/La_Paz=BOST,BOT America/Lima=PEST,PET America/Los_Angeles=PDT,PST,PT America/Manaus=AMST,AMT
    America/Miquelon=PMDT,PMST,PMT America/Montevideo=UYST,UYT America/New_York=EDT,EST,ET America/Noronha=FNST,FNT
    America/Nuuk=WGST,WGT America/Paramaribo=SRST,SRT America/Rio_Branco=ACST,ACT America/Sao_Paulo=BRST,BRT
    America/Scoresbysund=EGST,EGT America/St_Johns=NDT,NST,NT Antarctica/Davis=DAVST,DAVT Antarctica/Mawson=MAWST,MAWT
    Antarctica/Palmer=CLST,CLT Antarctica/Rothera=ROTST,ROTT Antarctica/Vostok=VOSST,VOST
    Asia/Almaty=ALMST,ALMT,QOSST,QOST Asia/Anadyr=ANAST,ANAT Asia/Aqtobe=AQTST,AQTT,ORAST,ORAT,QYZST,QYZT
    Asia/Ashgabat=TMST,TMT Asia/Baku=AZST,AZT Asia/Bangkok=CIT,CXST,CXT,ICST,ICT Asia/Bishkek=KGST,KGT
    Asia/Dhaka=BDST,BDT Asia/Dili=TLST,TLT Asia/Dubai=REST,RET,SCST,SCT Asia/Dushanbe=TJST,TJT Asia/Hong_Kong=HKST,HKT
    Asia/Hovd=HOVST,HOVT Asia/Irkutsk=IRKST,IRKT Asia/Jakarta=WIB,WIST Asia/Jayapura=EIST,WIT Asia/Kabul=AFST,AFT
    Asia/Kamchatka=PETST,PETT Asia/Karachi=PKST,PKT Asia/Kathmandu=NPST,NPT Asia/Kolkata=IDT Asia/Krasnoyarsk=KRAST,KRAT
    Asia/Kuching=BNST,BNT,MYST,MYT Asia/Magadan=MAGST,MAGT Asia/Makassar=CIST,WITA Asia/Novosibirsk=NOVST,NOVT
    Asia/Omsk=OMSST,OMST Asia/Riyadh=SYOST,SYOT Asia/Sakhalin=SAKST,SAKT Asia/Seoul=KDT,KST,KT Asia/Singapore=SGST,SGT
    Asia/Srednekolymsk=SREDT,SRET Asia/Tashkent=UZST,UZT Asia/Tbilisi=GEST,GET Asia/Tehran=IRDT,IRST,IRT
    Asia/Thimphu=BTST,BTT Asia/Tokyo=JDT,JST,JT Asia/Ulaanbaatar=CHOST,CHOT,ULAST,ULAT Asia/Urumqi=XJDT,XJT
    Asia/Vladivostok=VLAST,VLAT Asia/Yakutsk=YAKST,YAKT Asia/Yangon=CCST,CCT,MMST,MMT Asia/Yekaterinburg=YEKST,YEKT
    Atlantic/Azores=AZOST,AZOT Atlantic/Canary=WEST,WET Atlantic/Cape_Verde=CVST,CVT Atlantic/South_Georgia=GDT,GST,GT
    Atlantic/Stanley=FKST,FKT Australia/Adelaide=ACDT Australia/Eucla=ACWDT,ACWST,ACWT Australia/Lord_Howe=LHDT,LHST,LHT
    Australia/Perth=AWDT,AWST,AWT Australia/Sydney=AEDT,AEST,AET Europe/Bucharest=EEST,EET Europe/Istanbul=TRST,TRT
    Europe/Moscow=MSD,MSK,MT Europe/Paris=CEST,CET,MEST,MET Europe/Samara=SAMST,SAMT Indian/Chagos=IOST,IOT
    Indian/Maldives=MVST,MVT,TFST,TFT Indian/Mauritius=MUST,MUT Pacific/Apia=WSDT,WSST,WST
    Pacific/Auckland=NZDT,NZST,NZT Pacific/Bougainville=BST,BT Pacific/Chatham=CHADT,CHAST,CHAT
    Pacific/Easter=EASST,EAST Pacific/Efate=VUST,VUT Pacific/Fakaofo=TKST,TKT Pacific/Fiji=FJST,FJT
    Pacific/Galapagos=GALST,GALT Pacific/Gambier=GAMST,GAMT Pacific/Guadalcanal=PONST,PONT,SBST,SBT
    Pacific/Guam=ChDT,ChST,ChT Pacific/Honolulu=HADT,HAST,HAT,HDT,HST Pacific/Kanton=PHOST,PHOT
    Pacific/Kiritimati=LINST,LINT Pacific/Kosrae=KOSST,KOST Pacific/Marquesas=MARST,MART Pacific/Nauru=NRST,NRT
    Pacific/Niue=NUST,NUT Pacific/Norfolk=NFST,NFT Pacific/Noumea=NCST,NCT Pacific/Pago_Pago=SDT,SST,ST
    Pacific/Palau=PWST,PWT Pacific/Port_Moresby=CHUST,CHUT,DDUST,DDUT,PGST,PGT Pacific/Rarotonga=CKHST,CKT
    Pacific/Tahiti=TAHST,TAHT Pacific/Tarawa=GILST,GILT,MHST,MHT,TVST,TVT,WAKST,WAKT,WFST,WFT Pacific/Tongatapu=TOST,TOT
"""
_REGIONS: Final = {
    name: region for region, names in re.findall(r"(\S+)=(\S+)", _ABBREVIATIONS) for name in names.split(",")
}


def utc_offset(zone: str, local: int, bare_date: bool) -> int | None:
    """How many seconds the zone is ahead of UTC when its clocks show `local` seconds since 1970; None if it is no zone.

    `zone` is all that follows the time, or the date if there is no time. A bare date allows a few more forms.
    """
    if match := re.fullmatch(r" ?([+-])([0-9]{2})(?::?([0-5][0-9]))?", zone):
        return _offset(match)
    prefix = "(?: UTC| GMT| UT| )?" if bare_date else "(?: UTC| GMT| UT| )"
    if match := re.fullmatch(prefix + r"([+-])([0-9]{2}):([0-5][0-9])(?::([0-5][0-9]))?", zone):
        return _offset(match)
    if zone in (" Z", " UTC", " GMT", " UT") or (zone == "z" and bare_date):
        return 0
    return _region_offset(_REGIONS.get(zone[1:], zone[1:]), local) if zone.startswith(" ") else None


def _offset(match: re.Match[str]) -> int | None:
    sign, *fields = match.groups("0")
    seconds = sum(int(field) * size for field, size in zip(fields, (3600, 60, 1), strict=False))
    if seconds > _MAX_OFFSET:
        return None
    return -seconds if sign == "-" else seconds


def _region_offset(region: str, local: int) -> int | None:
    import datetime
    import zoneinfo

    if region not in _known_regions():
        return None
    # Beyond the years of `datetime`, a zone's rules are those of the same day in a nearer 400-year cycle.
    if local < _YEAR_400:
        local = _YEAR_400 + (local - _YEAR_400) % _SECONDS_PER_CYCLE
    elif local > _YEAR_9600:
        local = _YEAR_9600 - (_YEAR_9600 - local) % _SECONDS_PER_CYCLE
    moment = datetime.datetime(1970, 1, 1) + datetime.timedelta(seconds=local)
    offset = zoneinfo.ZoneInfo(region).utcoffset(moment)
    return None if offset is None else int(offset.total_seconds())


@functools.cache
def _known_regions() -> set[str]:
    """Looking a name up here first keeps it from being taken for a path, or matched in another case."""
    import zoneinfo

    refused = re.compile(r"localtime|Factory|ROC|Etc/GMT.+|GMT[+-]0")  # as by Cassandra
    return {region for region in zoneinfo.available_timezones() if not refused.fullmatch(region)}
