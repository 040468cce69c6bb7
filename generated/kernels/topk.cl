// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_01c64f57119d3f0688c3cf01(
    int n1,
    int n4,
    __global const float* restrict a1,
    int n8,
    int n10,
    int n19,
    int n24,
    __global uchar* restrict a0,
    int n37
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 % (uint)n4);
    const int i7 = v5;
    int v9 = (int)((uint)i3 / (uint)n8);
    int v11 = v9 * n10 + i7;
    float v12 = a1[v11];
    uint v13 = as_uint(v12);
    uint v14 = v13 & ~((uint)1 << 31);
    uint v15 = -(v13 >> 31);
    uint key16 = ~((((uint)1 << 31) + ((v14 ^ v15) - v15)) | -(uint)(v14 > 0x7F800000u));
    ulong v17 = (ulong)key16 << 32 | (ulong)i7;
    int first18 = i7 & -64;
    int end20 = first18 + min(64, n19 - first18);
    int place21 = first18;
    for (int other = first18; other < end20; other++) {
        const int i23 = other;
        int v25 = v9 * n24 + i23;
        float v26 = a1[v25];
        uint v27 = as_uint(v26);
        uint v28 = v27 & ~((uint)1 << 31);
        uint v29 = -(v27 >> 31);
        uint key30 = ~((((uint)1 << 31) + ((v28 ^ v29) - v29)) | -(uint)(v28 > 0x7F800000u));
        ulong v31 = (ulong)key30 << 32 | (ulong)i23;
        place21 += (v31 < v17);
    }
    const int i33 = place21;
    const int i35 = (int)v17;
    uchar v36 = (uchar)i35;
    int v38 = v9 * n37 + i33;
    a0[v38] = v36;
}

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_fa314fdc563738a3bd8010a4(
    int n1,
    int n4,
    int n6,
    __global const uchar* restrict a3,
    int n8,
    __global const float* restrict a4,
    int n11,
    __global uchar* restrict a0,
    int n15,
    __global long* restrict a1,
    __global float* restrict a2
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    int v10 = (int)(a3[v9]);
    int v12 = v5 * n11 + v10;
    float v13 = a4[v12];
    uchar v14 = (uchar)v10;
    int v16 = v5 * n15 + v7;
    a0[v16] = v14;
    long v17 = (long)v10;
    a1[v16] = v17;
    a2[v16] = v13;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_6e52d616555b1e2bfd07a39f(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const uchar* restrict a1,
    int n11,
    __global const float* restrict a2,
    __global float* restrict a0,
    int n18
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = v5 * n11 + i9;
        int v13 = (int)(a1[v12]);
        int v14 = v7 - v13;
        int v15 = v14 == 0;
        float v16 = a2[v12];
        float v17 = v15 ? v16 : 0.0f;
        acc8 = acc8 + v17;
    }
    int v19 = v5 * n18 + v7;
    a0[v19] = acc8;
}

// Check 2, forward (x: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_dc1e57dcb62c5a1718a458a7(
    int n1,
    int n4,
    __global const long* restrict a1,
    int n8,
    int n10,
    int n16,
    int n21,
    __global uchar* restrict a0,
    int n31
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 % (uint)n4);
    const int i7 = v5;
    int v9 = (int)((uint)i3 / (uint)n8);
    int v11 = v9 * n10 + i7;
    long v12 = a1[v11];
    ulong key13 = (ulong)v12 ^ ((ulong)1 << 63);
    ulong2 v14 = (ulong2)(key13, (ulong)i7);
    int first15 = i7 & -64;
    int end17 = first15 + min(64, n16 - first15);
    int place18 = first15;
    for (int other = first15; other < end17; other++) {
        const int i20 = other;
        int v22 = v9 * n21 + i20;
        long v23 = a1[v22];
        ulong key24 = (ulong)v23 ^ ((ulong)1 << 63);
        ulong2 v25 = (ulong2)(key24, (ulong)i20);
        place18 += (v25.x < v14.x || (v25.x == v14.x && v25.y < v14.y));
    }
    const int i27 = place18;
    const int i29 = (int)v14.y;
    uchar v30 = (uchar)i29;
    int v32 = v9 * n31 + i27;
    a0[v32] = v30;
}

// Check 2, forward (x: int64, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_47f7273780240a86e5acd99a(
    int n1,
    int n4,
    int n6,
    __global const uchar* restrict a2,
    int n8,
    __global const long* restrict a3,
    int n11,
    __global long* restrict a0,
    __global long* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    int v10 = (int)(a2[v9]);
    int v12 = v5 * n11 + v10;
    long v13 = a3[v12];
    long v14 = (long)v10;
    a0[v9] = v14;
    a1[v9] = v13;
}
